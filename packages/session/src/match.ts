import { newGame, seededRandom, type Game, type Position } from '@inarow/engine';
import { deriveSeed, drawSeed, historyOf } from '@inarow/engine/internal';
import { guideTo } from './games/guides.js';
import type { Contestant } from './players.js';
import { newRound, winnerOf, type Round } from './round.js';

/** This many drawn rounds running end a match. */
export const DRAWS_THAT_END_A_MATCH = 10;
export const MOST_WINS = 999;

/** Rounds between the same players, with a running score. Like a position, it never changes. */
export interface Match {
  /** Sorts by the time at which the match began, and is safe as a file name. */
  readonly id: string;
  /** The wins that take the match. Null for single games, which can be repeated without end. */
  readonly wins: number | null;
  /** Decides every choice of the bots. */
  readonly seed: number;
  /** In Quarto, the squares left empty when each round is set up. */
  readonly empty: number | null;
  /** At least one. Only the last can be played on. */
  readonly rounds: readonly Round[];
}

/** How a match stands. */
export interface Score {
  /** By {@link Contestant.index}. */
  readonly wins: readonly number[];
  readonly draws: number;
  /** Why the match is over, or null if it is not. */
  readonly end: 'wins' | 'draws' | null;
  /** Who took the match. Null while it goes on, or if it ended level. */
  readonly champion: Contestant | null;
}

/** Not drawn from the seed: two matches with the same seed must not share a file. */
export const newMatchId = (): string =>
  `${new Date().toISOString().replace(/\D/g, '')}-${drawSeed().toString(36)}`;

export const currentRound = ({ rounds }: Match): Round => rounds.at(-1)!;

export const gameOf = (match: Match): Game => currentRound(match).position.game;

/** The players in a fixed order, whatever their seats. */
export const playersOf = (match: Match): Contestant[] =>
  currentRound(match).seats.toSorted((a, b) => a.index - b.index);

export const withCurrentRound = (match: Match, round: Round): Match => ({
  ...match,
  rounds: match.rounds.with(-1, round),
});

export function scoreOf(match: Match): Score {
  const players = playersOf(match);
  const wins = players.map(
    ({ index }) => match.rounds.filter((round) => winnerOf(round)?.index === index).length,
  );
  const draws = match.rounds.filter(({ result }) => result === 'draw').length;
  const drawsRunning =
    match.rounds.length - 1 - match.rounds.findLastIndex(({ result }) => result !== 'draw');
  const most = Math.max(...wins);

  let end: Score['end'] = null;
  if (match.wins !== null && currentRound(match).result !== null) {
    if (most >= match.wins) end = 'wins';
    else if (drawsRunning >= DRAWS_THAT_END_A_MATCH) end = 'draws';
  }
  const leaders = players.filter(({ index }) => wins[index] === most);
  return { wins, draws, end, champion: end && leaders.length === 1 ? leaders[0]! : null };
}

/** Whether there is something to come back to: a round in play, or a match not yet decided. */
export const isUnfinished = (match: Match): boolean =>
  currentRound(match).result === null || (match.wins !== null && scoreOf(match).end === null);

/** Whether it has a target or several rounds, so that its rounds and score are worth showing. */
export const isSeries = ({ wins, rounds }: Match): boolean => wins !== null || rounds.length > 1;

/** The seats with `steps` players sent from the front to the back. */
export const rotated = <Item>(seats: readonly Item[], steps: number): Item[] => [
  ...seats.slice(steps),
  ...seats.slice(0, steps),
];

/** The match with one more round, on a fresh board. */
export function withNewRound(match: Match, game: Game, seats: readonly Contestant[]): Match {
  let position: Position = newGame(game.spec);
  if (match.empty !== null) {
    const random = seededRandom(deriveSeed(match.seed, match.rounds.length));
    position = guideTo(game).randomStart!.make(position, match.empty, random);
  }
  return { ...match, rounds: [...match.rounds, newRound(seats, position, position.moves.length)] };
}

/** The next round with the next starter, which after the end of a match begins a new one. */
export function playedAgain(match: Match): Match {
  const base = scoreOf(match).end
    ? { ...match, id: newMatchId(), seed: deriveSeed(match.seed, -1), rounds: [] }
    : match;
  return withNewRound(base, gameOf(match), rotated(currentRound(match).seats, 1));
}

/** A single game that goes on from a position. */
export const singleGame = (round: Round): Match => ({
  id: newMatchId(),
  wins: null,
  seed: drawSeed(),
  empty: null,
  rounds: [round],
});

/** A new game between the same players from move `moves` of an old one, which stays as it is. */
export function playOnFrom(round: Round, moves: number): Match {
  const position = historyOf(round.position)[moves] ?? round.position;
  const fresh = newRound(round.seats, position, Math.min(round.setupMoves, moves));
  return singleGame({ ...fresh, assists: moves > round.setupMoves ? ['undo'] : [] });
}
