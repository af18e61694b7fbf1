import { pick, type Random } from './random.js';

/** A place at the table, counted from 1. Seat 1 moves first. */
export type Seat = number;

/** What stands on a square: a seat's mark, a named piece, or nothing. */
export type Cell = Seat | string | null;

/** What {@link Rules.outcome} returns while the game goes on. */
export const PLAYING = 0;

/** What {@link Rules.outcome} returns when the game has ended with no winner. */
export const DRAW = -1;

/** A rectangular board. Its squares are indexed from 0, left to right, then top to bottom. */
export interface Grid<State> {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** What stands on a square. */
  at(state: State, square: number): Cell;
  /** The number that a user may type for a square, if the game has such numbers. */
  number?(square: number): string;
}

/**
 * The kernel of a game. `State` is any mutable value and a move is any whole number from 0 up;
 * both are opaque outside these functions. Nothing here checks its arguments, so that searches run
 * at full speed: `turn`, `legalMoves` and the like are only asked about games that go on, and
 * `apply` only gets legal moves.
 */
export interface Rules<State = unknown, Details = unknown> {
  /** How many play. */
  readonly seats: number;
  /** A new state, before the first move. */
  start(): State;
  /** A state that shares nothing mutable with this one. */
  copy(state: State): State;
  /** The seat to move. Seats need not alternate. */
  turn(state: State): Seat;
  /** A new array of at least one move, which the caller may change. */
  legalMoves(state: State): number[];
  /** Plays a move in place. */
  apply(state: State, move: number): void;
  /** The winning seat, {@link DRAW} or {@link PLAYING}. */
  outcome(state: State): number;
  /** A move's written form: letters and digits, with `-`, `+`, `:`, `@` or `_` between them. */
  moveName(move: number): string;

  /** The board, for `Position.at`, `Position.board` and the text board. */
  readonly grid?: Grid<State>;
  /**
   * The move that lower-case `text` names, legal or not, or else the reason why it names none.
   * Without this, input is matched against the names of the legal moves.
   */
  readMove?(state: State, text: string): number | string;
  /** Spells out what may be typed at a prompt but would be ambiguous in a list of moves. */
  expandShorthand?(state: State, text: string): string;
  /** The reason that a move from `readMove` is not legal, or null exactly when it is. */
  whyIllegal?(state: State, move: number): string | null;
  /** A faster way to draw evenly from the legal moves. */
  randomMove?(state: State, random: Random): number;
  /** A guess at a seat's score from 0 (lost) to 1 (won), for the leaves of a search. */
  evaluate?(state: State, seat: Seat): number;
  /** False only if the seat cannot win any more, whatever anyone plays. */
  canWin?(state: State, seat: Seat): boolean;
  /** The lines that won a finished game, each as grid squares in order. */
  winningLines?(state: State): number[][];
  /** Plain data about the position beyond its squares, for `Position.details`. */
  details?(state: State): Details;
  /** A text board to replace the default drawing of the grid. */
  draw?(state: State): string;
}

/** Draws evenly from the legal moves of a game that goes on. */
export const randomMove = <State>(rules: Rules<State>, state: State, random: Random): number =>
  rules.randomMove ? rules.randomMove(state, random) : pick(random, rules.legalMoves(state));

/** Plays a state to its end at random, in place, and returns its {@link Rules.outcome}. */
export function playOut<State>(rules: Rules<State>, state: State, random: Random): number {
  let outcome = rules.outcome(state);
  while (outcome === PLAYING) {
    rules.apply(state, randomMove(rules, state, random));
    outcome = rules.outcome(state);
  }
  return outcome;
}
