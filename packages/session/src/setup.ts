import {
  InarowError,
  playMoves,
  seededRandom,
  tryNewGame,
  type ErrorCode,
  type Position,
  type Result,
} from '@inarow/engine';
import { accepted, drawSeed, randomBelow, unwrap } from '@inarow/engine/internal';
import { guideTo } from './games/guides.js';
import { MOST_WINS, newMatchId, rotated, withNewRound, type Match } from './match.js';
import { fillMarkers, fillNames, whyBadMarker, whyBadName } from './names.js';
import { checkPlayer, COLOURS, type Contestant, type IsOutside } from './players.js';
import { newRound } from './round.js';

/** One player on the New Game form. A blank name or marker is filled in. */
export interface PlayerSetup {
  readonly spec: string;
  readonly name: string;
  readonly marker: string;
}

/** The New Game form, or the flags of `inarow play`. */
export interface Setup {
  /** A game's spec. */
  readonly game: string;
  /** As many as the game has seats. */
  readonly players: readonly PlayerSetup[];
  /** The index of the player who starts the first round. */
  readonly starter: number | 'random';
  /** The wins that take the match, or null for a single game. */
  readonly wins: number | null;
  /** In Quarto, start each round from a random position with this many empty squares. */
  readonly empty: number | null;
}

/** What a start may take besides the form. */
export interface StartOptions {
  readonly seed?: number | undefined;
  /** The moves with which the first round begins. */
  readonly moves?: string | readonly string[] | undefined;
  /** Without this, outside programs are refused. */
  readonly isOutside?: IsOutside | undefined;
}

/** What is wrong with one field of a {@link Setup}. */
export interface SetupProblem {
  readonly field: keyof Setup | keyof PlayerSetup | 'moves';
  /** The index of the player, for `spec`, `name` and `marker`. */
  readonly player?: number;
  readonly code: ErrorCode;
  readonly message: string;
}

const isWithin = (value: number, min: number, max: number): boolean =>
  Number.isInteger(value) && value >= min && value <= max;

const problem = (field: SetupProblem['field'], message: string): SetupProblem => ({
  field,
  code: 'bad-argument',
  message,
});

const refusal = (field: SetupProblem['field'], { code, message }: InarowError): SetupProblem => ({
  field,
  code,
  message,
});

function* playerProblems(
  players: readonly PlayerSetup[],
  start: Position | null,
  isOutside: IsOutside | undefined,
): Generator<SetupProblem> {
  for (const [player, { spec }] of players.entries()) {
    const checked = start && checkPlayer(spec, start.game, isOutside);
    if (checked && !checked.ok) yield { ...refusal('spec', checked.error), player };
    for (const [field, whyBad] of [
      ['name', whyBadName],
      ['marker', whyBadMarker],
    ] as const) {
      const texts = players.map((other) => other[field].trim());
      const why = texts[player] && whyBad(texts[player], texts.slice(0, player));
      if (why) yield { ...problem(field, why), player };
    }
  }
}

function* boardProblems(
  { players, empty }: Setup,
  start: Position,
  moves: StartOptions['moves'] = '',
): Generator<SetupProblem> {
  const { spec, seats } = start.game;
  if (players.length !== seats) {
    yield problem('players', `${spec} has ${seats} seats, but there are ${players.length} players`);
  }
  const opened = playMoves(start, moves);
  if (!opened.ok) yield refusal('moves', opened.error);
  if (empty === null) return;
  const most = guideTo(start.game).randomStart?.most;
  if (most === undefined) {
    yield problem('empty', 'only Quarto can start from a number of empty squares');
  } else if (!isWithin(empty, 1, most)) {
    yield problem('empty', `the empty squares must number 1 to ${most}, not ${empty}`);
  } else if (opened.ok && opened.value.previous) {
    yield problem('empty', 'a game starts from empty squares or from given moves, not from both');
  }
}

/** Everything that stands in the way of a start. It is quick enough to run at every key press. */
export function setupProblems(setup: Setup, options: StartOptions = {}): SetupProblem[] {
  const { players, wins, starter } = setup;
  const start = tryNewGame(setup.game);
  const problems = [
    ...(start.ok
      ? boardProblems(setup, start.value, options.moves)
      : [refusal('game', start.error)]),
    ...playerProblems(players, start.ok ? start.value : null, options.isOutside),
  ];
  if (wins !== null && !isWithin(wins, 1, MOST_WINS)) {
    problems.push(problem('wins', `a match is played to 1 to ${MOST_WINS} wins, not ${wins}`));
  }
  if (starter !== 'random' && !isWithin(starter, 0, players.length - 1)) {
    problems.push(problem('starter', 'the starter must be one of the players'));
  }
  return problems;
}

/** Gives players their colours, and names and markers where those are blank. */
export function contestantsOf(players: readonly PlayerSetup[], seed: number): Contestant[] {
  const names = fillNames(players, seededRandom(seed));
  const markers = fillMarkers(players.map(({ marker }) => marker));
  return players.map(({ spec }, index) => ({
    index,
    name: names[index]!,
    marker: markers[index]!,
    colour: COLOURS[index]!,
    spec,
    absent: null,
  }));
}

/** A match at the start of its first round, or the first of its {@link setupProblems}. */
export function startMatch(setup: Setup, options: StartOptions = {}): Result<Match> {
  const [first] = setupProblems(setup, options);
  if (first) return { ok: false, error: new InarowError(first.code, first.message) };

  const { seed = drawSeed(), moves = '', isOutside } = options;
  const start = unwrap(tryNewGame(setup.game));
  const players = setup.players.map(({ spec, name, marker }) => ({
    spec: unwrap(checkPlayer(spec, start.game, isOutside)),
    name: name.trim(),
    marker: marker.trim(),
  }));
  const starter =
    setup.starter === 'random' ? randomBelow(seededRandom(seed), players.length) : setup.starter;
  const seats = rotated(contestantsOf(players, seed), starter);
  const match = { id: newMatchId(), wins: setup.wins, seed, empty: setup.empty, rounds: [] };
  const opened = unwrap(playMoves(start, moves));
  return accepted(
    opened.previous
      ? { ...match, rounds: [newRound(seats, opened)] }
      : withNewRound(match, start.game, seats),
  );
}
