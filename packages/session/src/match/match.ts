import { newGame, seededRandom, type Game, type Position } from '@inarow/engine';
import { deriveSeed } from '@inarow/engine/internal';
import { guideTo } from '../content/games/guides.js';
import { digest, newMatchId } from './ids.js';
import type { Contestant } from './players.js';
import { hasChosenStart, isTouched, newRound, playedAgain, winnerOf, type Round } from './round.js';

/** A match ends when this many rounds in a row are drawn. */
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

export const currentRound = ({ rounds }: Match): Round => rounds.at(-1)!;

export const gameOf = (match: Match): Game => currentRound(match).position.game;

/** The players in a fixed order, whatever their seats. */
export const playersOf = (match: Match): Contestant[] =>
  currentRound(match).seats.toSorted((a, b) => a.index - b.index);

export const withCurrentRound = (match: Match, round: Round): Match => ({
  ...match,
  rounds: match.rounds.with(-1, round),
});

/** The match with its current round changed by a function. */
export function changingRound(match: Match, change: (round: Round) => Round): Match {
  const round = change(currentRound(match));
  return round === currentRound(match) ? match : withCurrentRound(match, round);
}

export function scoreOf(match: Match): Score {
  const players = playersOf(match);
  const wins = players.map(() => 0);
  let [draws, drawsInARow] = [0, 0];
  for (const round of match.rounds) {
    const winner = winnerOf(round);
    if (winner) wins[winner.index]!++;
    if (round.result === 'draw') draws++;
    drawsInARow = round.result === 'draw' ? drawsInARow + 1 : 0;
  }
  const most = Math.max(...wins);

  let end: Score['end'] = null;
  if (match.wins !== null && currentRound(match).result !== null) {
    if (most >= match.wins) end = 'wins';
    else if (drawsInARow >= DRAWS_THAT_END_A_MATCH) end = 'draws';
  }
  const leaders = players.filter(({ index }) => wins[index] === most);
  return { wins, draws, end, champion: end && leaders.length === 1 ? leaders[0]! : null };
}

/** Whether anything has been played. A match is stored from then on. */
export const isPlayed = ({ rounds }: Match): boolean => rounds.some(isTouched);

/**
 * Whether there is something to come back to: a round in play, or a match that has begun and is not
 * decided. An untouched board after a single game does not count, and an online match goes on
 * only at its server.
 */
export function isUnfinished(match: Match): boolean {
  const round = currentRound(match);
  if (round.link !== null) return false;
  if (match.wins === null) return round.result === null && isTouched(round);
  return isPlayed(match) && scoreOf(match).end === null;
}

/** The index of the round that stands for a match in a list: the last one that was played in. */
export const lastPlayedIndex = ({ rounds }: Match): number =>
  Math.max(0, rounds.findLastIndex(isTouched));

/** Whether it has a target or several rounds, so that its rounds and score are worth showing. */
export const isSeries = ({ wins, rounds }: Match): boolean => wins !== null || rounds.length > 1;

/** The seats with `steps` players sent from the front to the back. */
export const rotated = <Item>(seats: readonly Item[], steps: number): Item[] => [
  ...seats.slice(steps),
  ...seats.slice(0, steps),
];

/** The board on which the round with that index begins, unless the match was given a position. */
export function startingPosition(
  game: Game,
  { seed, empty }: Pick<Match, 'seed' | 'empty'>,
  roundIndex: number,
): Position {
  const start = newGame(game.spec);
  if (empty === null) return start;
  return guideTo(game).randomStart!.make(start, empty, seededRandom(deriveSeed(seed, roundIndex)));
}

/**
 * The next round, with the seats rotated. It begins from the same position if the players chose
 * one. After the end of a match, it begins a new match.
 */
export function withNextRound(match: Match, now: number): Match {
  const previous = currentRound(match);
  const id = digest(previous.id, now);
  const base = scoreOf(match).end
    ? { ...match, id: newMatchId(id, now), seed: deriveSeed(match.seed, -1), rounds: [] }
    : match;
  const seats = rotated(previous.seats, 1);
  if (hasChosenStart(previous)) {
    return { ...base, rounds: [...base.rounds, playedAgain(previous, seats, { id, now })] };
  }
  const position = startingPosition(gameOf(match), base, base.rounds.length);
  const [setupMoves, control] = [position.moves.length, previous.clock?.control];
  const round = newRound(seats, position, { setupMoves, id, now, control });
  return { ...base, rounds: [...base.rounds, round] };
}

/** The same match under a new id, so that it can be stored beside a copy that differs from it. */
export function asSeparateCopy(match: Match, now: number): Match {
  const id = newMatchId(match.rounds[0]!.id, now);
  return id === match.id ? asSeparateCopy(match, now + 1) : { ...match, id };
}
