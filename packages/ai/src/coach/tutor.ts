import type { Position, Seat } from '@inarow/engine';
import type { Verdict } from '../analysis.js';
import type { PuzzleKit } from './puzzles/kit.js';

/** What the seats are called in a sentence, from seat 1 on. */
export type Names = readonly string[];

/** A move that the beginner's helper marks. */
export interface Threat {
  /** A square, or in Quarto a piece. */
  readonly move: string;
  /** The move wins the game for `seat`, wins it a small board, or lets it win at once. */
  readonly kind: 'wins' | 'wins-board' | 'loses';
  readonly seat: Seat;
}

/** A move that was worse than another, and what the search found about both. */
export interface Mistake<Details = unknown> {
  /** The position before the move. */
  readonly position: Position<Details>;
  readonly move: string;
  /** The expected play after the move. */
  readonly refutation: readonly string[];
  /** The expected play instead, starting with the better move. */
  readonly betterLine: readonly string[];
  readonly before: Verdict;
  readonly after: Verdict;
  /** The search gives the move next to no chance, though it may have no proof. */
  readonly isHopeless?: boolean;
}

/**
 * Something that holds on the board, as plain data: what a move achieves, or the harm that it does.
 */
export interface Fact {
  readonly kind: string;
  /**
   * A minor fact. Such a purpose is told only in hints, and such a fault only if there is no other.
   */
  readonly slight?: boolean;
  /** The move makes a threat, so as a reply it can show how a mistake is punished. */
  readonly presses?: true;
}

/** What a sentence about a move is made from, besides its fact. */
export interface Scene<Details = unknown> {
  /** The position before the move. */
  readonly position: Position<Details>;
  readonly move: string;
  readonly name: (seat: Seat) => string;
}

/** The two ways to tell a purpose. */
export interface PurposeWords {
  /** A sentence that does not give the move away. */
  readonly idea: string;
  /** What the move does, to follow "it": `blocks O's line in row 2`. */
  readonly effect: string;
}

/** What the coach knows about one family of games. */
export interface Tutor<Details = unknown, Aim extends Fact = Fact, Fault extends Fact = Fact> {
  /** Seats own marks on the board, so a sentence calls them by their markers. */
  readonly hasMarks: boolean;
  threats(position: Position<Details>): Threat[];
  /** What a move achieves, if that is simple to tell. A move that ends the game has no purpose. */
  purposeOf(position: Position<Details>, move: string): Aim | undefined;
  /** The harm that a mistake did, if that is simple to tell. */
  faultOf(mistake: Mistake<Details>): Fault | undefined;
  sayPurpose(purpose: Aim, scene: Scene<Details>): PurposeWords;
  /** A sentence without its full stop. */
  sayFault(fault: Fault, scene: Scene<Details>): string;
  /** Narrows down a move that is not a square: `Look among the tall pieces.` */
  sayWhere?(scene: Scene<Details>): string | undefined;
  /** What won a finished game: `three in a row in column b`. */
  sayWin(end: Position<Details>): string | undefined;
  /** Replaces the general way to make and prove puzzles. */
  puzzleKit?(): Promise<{ kit: PuzzleKit }>;
}
