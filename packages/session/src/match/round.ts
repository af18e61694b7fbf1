import type { Comment, GameResult, MoveNode, Position, Seat } from '@inarow/engine';
import { forfeitBy, historyOf, resultOnBoard } from '@inarow/engine/internal';
import { newClock, rewound, type Clock } from './clock.js';
import { isHere, type Contestant } from './players.js';
import type { TimeControl } from './time-control.js';

/** How far a round has got: its moves, and how it ended if it has. */
export interface Progress {
  /** The last position, which holds the moves. */
  readonly position: Position;
  /** The winning seat, `draw`, or null while the round goes on. */
  readonly result: GameResult;
  /** `resignation`, `forfeit`, `time` or `agreement`, if the round ended before the board did. */
  readonly termination: string | null;
  /** The seat that resigned, forfeited or lost on time. */
  readonly loser: Seat | null;
  /** What the player that forfeited did wrong. */
  readonly reason: string | null;
  readonly comments: readonly Comment[];
  readonly clock: Clock | null;
}

/** How the user did against the bot with that spec. */
export interface FairResult {
  readonly bot: string;
  readonly outcome: 'win' | 'draw' | 'loss';
}

/** One game of a match. */
export interface Round extends Progress {
  /** The same in every copy of the round, however often it is saved, exported or imported. */
  readonly id: string;
  /** The players, from seat 1 on. */
  readonly seats: readonly Contestant[];
  /** How many of the moves only set the board up. Undo and restart stop there. */
  readonly setupMoves: number;
  /** What redo can bring back, with the most recently undone last. */
  readonly redo: readonly Progress[];
  /**
   * The help that was taken: `undo`, `hint`, `analysis` or `threats`; `level` if a seat changed
   * hands; `replay` or `position` if the round began from an earlier game or a given position.
   */
  readonly assists: readonly string[];
  /** How the round ended without help, if that end was undone. A rating still counts it. */
  readonly firstResult?: FairResult | undefined;
  /** The milliseconds to which the user last capped a move of the bot that they play against. */
  readonly botTime?: number | undefined;
  /** When the round began, as its record gives it. inarow writes ISO 8601. */
  readonly date: string | null;
  /** The link of the match, if the round was played online. */
  readonly link: string | null;
  /** Tags of the record that mean nothing to inarow, kept for the next time it is written. */
  readonly otherTags: Readonly<Record<string, string>>;
  /** The variations and marks of its record, if it had any. They too are only kept. */
  readonly tree?: MoveNode | undefined;
}

export const progressOf = (round: Progress): Progress => {
  const { position, result, termination, loser, reason, comments, clock } = round;
  return { position, result, termination, loser, reason, comments, clock };
};

/** The round at another of its positions, with any resignation or agreement lifted. */
export const movedTo = (round: Round, position: Position): Round => ({
  ...round,
  position,
  result: resultOnBoard(position),
  termination: null,
  loser: null,
  reason: null,
  comments: round.comments.filter(({ after }) => after <= position.moves.length),
  clock: rewound(round.clock, position.moves.length),
});

/** A diagram can decide a game, so a round that begins from one is never a fair test of a player. */
export const assistsAt = ({ setup }: Position): string[] => (setup === null ? [] : ['position']);

/** A round that is only drawn, such as a puzzle, needs no `id` and no time at which it began. */
interface RoundStart {
  readonly setupMoves?: number;
  readonly id?: string;
  readonly now?: number;
  readonly control?: TimeControl | null | undefined;
}

export const newRound = (
  seats: readonly Contestant[],
  position: Position,
  { setupMoves = 0, id = '', now, control = null }: RoundStart = {},
): Round => ({
  ...{ id, seats, position, setupMoves, result: resultOnBoard(position) },
  ...{ termination: null, loser: null, reason: null, comments: [], redo: [] },
  assists: assistsAt(position),
  date: now === undefined ? null : new Date(now).toISOString(),
  clock: newClock(control),
  link: null,
  otherTags: {},
});

/** The ways to lose before the board has a result. */
export const LOSSES = ['resignation', 'forfeit', 'time'] as const;

export const isLoss = (termination: unknown): termination is (typeof LOSSES)[number] =>
  LOSSES.some((loss) => loss === termination);

export const givenUp = (
  round: Round,
  loser: Seat,
  termination: (typeof LOSSES)[number],
  reason: string | null = null,
): Round => ({
  ...round,
  result: forfeitBy(loser, round.seats.length).result,
  termination,
  loser,
  reason,
});

export const agreedDrawn = (round: Round): Round => ({
  ...round,
  result: 'draw',
  termination: 'agreement',
});

/** The seat to move loses on time, unless no other seat could still make a line. */
export function flagged(round: Round): Round {
  const { seats, position } = round;
  const seat = position.turn!;
  return seats.some((_, at) => at + 1 !== seat && position.canWin(at + 1))
    ? givenUp(round, seat, 'time')
    : { ...round, result: 'draw', termination: 'time' };
}

export const assisted = (round: Round, ...assists: readonly string[]): Round => ({
  ...round,
  assists: [...new Set([...round.assists, ...assists])],
});

export const playerIn = ({ seats }: Round, seat: Seat | null): Contestant | null =>
  seat === null ? null : seats[seat - 1]!;

export const winnerOf = (round: Round): Contestant | null =>
  typeof round.result === 'number' ? playerIn(round, round.result) : null;

export const playerToMove = (round: Round): Contestant | null =>
  round.result === null ? playerIn(round, round.position.turn) : null;

/** The position from which the round was played: its diagram, and the moves that set it up. */
export const startOf = ({ position, setupMoves }: Round): Position =>
  historyOf(position)[setupMoves]!;

/** Whether the players chose the position that the round began from, and it can be played again. */
export const hasChosenStart = (round: Round): boolean =>
  round.assists.includes('position') &&
  !startOf(round).outcome &&
  (round.setupMoves > 0 || round.position.setup !== null);

/** The round as it began, to be played again by the same players in `seats`. */
export function playedAgain(
  round: Round,
  seats: readonly Contestant[],
  { id, now }: Pick<Required<RoundStart>, 'id' | 'now'>,
): Round {
  const { setupMoves, clock } = round;
  const again = newRound(seats, startOf(round), { setupMoves, id, now, control: clock?.control });
  return hasChosenStart(round) ? assisted(again, 'position') : again;
}

/** Whether anything has happened since the board was set up. */
export const hasBegun = ({ position, setupMoves, result }: Round): boolean =>
  result !== null || position.moves.length > setupMoves;

/** Whether the round has anything worth keeping: moves, a result, or moves that were undone. */
export const isTouched = (round: Round): boolean => hasBegun(round) || round.redo.length > 0;

/** Whether the person at this screen holds no seat. */
export const isWatched = ({ seats }: Round): boolean => !seats.some(isHere);

/** Whether the round goes on although no seat can make a line any more. */
export const isDeadDraw = ({ result, seats, position }: Round): boolean =>
  result === null && seats.every((_, at) => !position.canWin(at + 1));
