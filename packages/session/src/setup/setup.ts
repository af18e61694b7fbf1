import {
  InarowError,
  playMoves,
  seededRandom,
  tryNewGame,
  type ErrorCode,
  type Game,
  type Position,
  type Result,
} from '@inarow/engine';
import { accepted, drawSeed, isWithin, randomBelow, unwrap } from '@inarow/engine/internal';
import { guideTo } from '../content/games/guides.js';
import type { Environment } from '../environment.js';
import { MOST_WINS, rotated, startingPosition, type Match } from '../match/match.js';
import {
  COLOURS,
  isComputer,
  isHere,
  PERSON_HERE,
  readOccupant,
  type Contestant,
  type IsOutside,
  type Occupant,
} from '../match/players.js';
import { assisted, newRound } from '../match/round.js';
import { readTimeControl } from '../match/time-control.js';
import { fillMarkers, fillNames, whyBadMarker, whyBadName } from './names.js';
import { newMatch } from './new-match.js';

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
  /** Players whose seats the game no longer has. They return if it gets those seats back. */
  readonly unseated?: readonly PlayerSetup[];
  /** The index of the player who starts the first round. */
  readonly starter: number | 'random';
  /** The wins that take the match, or null for a single game. */
  readonly wins: number | null;
  /** In Quarto, start each round from a random position with this many empty squares. */
  readonly empty: number | null;
  /** The time control, such as `3+2`. Without one, there is no clock. */
  readonly clock?: string | null | undefined;
}

/** What a start may take besides the form. */
export interface StartOptions {
  readonly seed?: number | undefined;
  /** The moves with which the first round begins. */
  readonly moves?: string | readonly string[] | undefined;
  /** The position from which every round begins. It takes the place of `moves`. */
  readonly from?: Position | undefined;
  /** Without this, outside programs are refused. */
  readonly isOutside?: IsOutside | undefined;
  /** Whether the match is to be played online, where a turn may take days. */
  readonly isOnline?: boolean | undefined;
}

/** What is wrong with one field of a {@link Setup}. */
export interface SetupProblem {
  readonly field: keyof Setup | keyof PlayerSetup | 'moves' | 'from';
  /** The index of the player, for `spec`, `name` and `marker`. */
  readonly player?: number;
  readonly code: ErrorCode;
  readonly message: string;
}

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

/** Whether a position is anything but the ordinary start. */
export const isGiven = ({ setup, previous }: Position): boolean =>
  setup !== null || previous !== null;

function* playerProblems(
  players: readonly PlayerSetup[],
  start: Position | null,
  isOutside: IsOutside | undefined,
): Generator<SetupProblem> {
  for (const [player, { spec }] of players.entries()) {
    const checked = start && readOccupant(spec, start.game, isOutside);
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
  { moves = '', from }: StartOptions,
): Generator<SetupProblem> {
  const { spec, seats } = start.game;
  if (players.length !== seats) {
    yield problem('players', `${spec} has ${seats} seats, but there are ${players.length} players`);
  }
  const opened = from ? accepted(from) : playMoves(start, moves);
  if (!opened.ok) yield refusal('moves', opened.error);
  if (from && from.game.spec !== spec) {
    yield problem('from', `the position is from ${from.game.spec}, not ${spec}`);
  }
  if (from?.outcome) yield problem('from', 'the game is over in this position');
  if (empty === null) return;
  const most = guideTo(start.game).randomStart?.most;
  if (most === undefined) {
    yield problem('empty', 'only Quarto can start from a number of empty squares');
  } else if (!isWithin(empty, 1, most)) {
    yield problem('empty', `the empty squares must number 1 to ${most}, not ${empty}`);
  } else if (opened.ok && isGiven(opened.value)) {
    const given = from ? 'a given position' : 'given moves';
    yield problem('empty', `a game starts from empty squares or from ${given}, not from both`);
  }
}

function* clockProblems({ clock }: Setup, isOnline = false): Generator<SetupProblem> {
  if (typeof clock !== 'string') return;
  const control = readTimeControl(clock);
  if (!control.ok) yield refusal('clock', control.error);
  else if (control.value.isPerTurn && !isOnline) {
    yield problem('clock', 'only an online game can have days for each turn');
  }
}

/** Everything that stands in the way of a start. It is quick enough to run at every key press. */
export function setupProblems(setup: Setup, options: StartOptions = {}): SetupProblem[] {
  const { players, wins, starter } = setup;
  const start = tryNewGame(setup.game);
  const problems = [
    ...(start.ok ? boardProblems(setup, start.value, options) : [refusal('game', start.error)]),
    ...playerProblems(players, start.ok ? start.value : null, options.isOutside),
    ...clockProblems(setup, options.isOnline),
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
export function contestantsOf(
  players: readonly (PlayerSetup & Occupant)[],
  seed: number,
): Contestant[] {
  const names = fillNames(players, seededRandom(seed));
  const markers = fillMarkers(players.map(({ marker }) => marker));
  return players.map(({ kind, spec }, index) => ({
    index,
    name: names[index]!,
    marker: markers[index]!,
    colour: COLOURS[index]!,
    kind,
    spec,
    absent: null,
  }));
}

/** A person in every seat of a game, with the usual names and markers. */
export const unnamedPeople = ({ seats }: Game): Contestant[] =>
  contestantsOf(
    Array.from({ length: seats }, () => ({ ...PERSON_HERE, name: '', marker: '' })),
    0,
  );

/** A match at the start of its first round, or the first of its {@link setupProblems}. */
export function startMatch(
  setup: Setup,
  environment: Environment,
  options: StartOptions = {},
): Result<Match> {
  const [first] = setupProblems(setup, options);
  if (first) return { ok: false, error: new InarowError(first.code, first.message) };

  const { seed = drawSeed(environment.random), moves = '', from, isOutside } = options;
  const start = unwrap(tryNewGame(setup.game));
  const players = setup.players.map(({ spec, name, marker }) => ({
    ...unwrap(readOccupant(spec, start.game, isOutside)),
    name: name.trim(),
    marker: marker.trim(),
  }));
  const starter =
    setup.starter === 'random' ? randomBelow(seededRandom(seed), players.length) : setup.starter;
  const seats = rotated(contestantsOf(players, seed), starter);
  const terms = { wins: setup.wins, seed, empty: setup.empty };
  const control = setup.clock ? unwrap(readTimeControl(setup.clock)) : null;
  const opened = from ?? unwrap(playMoves(start, moves));
  if (isGiven(opened)) {
    // Moves that were given to a bot are not its own, so the result says little about its level.
    const help = from || (seats.some(isHere) && seats.some(isComputer)) ? ['position'] : [];
    const setupMoves = from?.moves.length ?? 0;
    const round = assisted(newRound(seats, opened, { setupMoves, control }), ...help);
    return accepted(newMatch(round, environment, terms));
  }
  const position = startingPosition(start.game, terms, 0);
  const round = newRound(seats, position, { setupMoves: position.moves.length, control });
  return accepted(newMatch(round, environment, terms));
}
