import type { Position, Seat } from '@inarow/engine';
import type { Value, Verdict } from '../analysis.js';
import type { Highlight } from './highlight.js';
import type { Motif } from './motifs.js';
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

/** A move, and what a search found about it. */
export interface Scene<Details = unknown> {
  /** The position before the move. */
  readonly position: Position<Details>;
  readonly move: string;
  readonly name: (seat: Seat) => string;
  /** The expected play after the move, as far as it is known. */
  readonly line: readonly string[];
  /** What is proven for the seat that makes the move. */
  readonly value: Value | null;
  /** The search gives the move next to no chance, though it may have no proof. */
  readonly isHopeless?: boolean | undefined;
}

/** Something that holds on the board, and speaks for a move or against it. */
export interface Point {
  /** A point tells two moves apart only if the other has none of its kind. */
  readonly kind: string;
  /** To follow the move, or "it": `blocks O's line in row 2`. */
  readonly text: string;
  /** How the move that it is compared with differs, to follow that move. */
  readonly contrast?: string | undefined;
  /** What to practise. Without one, it is the game's defences or its wins. */
  readonly motif?: Motif | undefined;
  readonly highlights?: readonly Highlight[];
  /** A minor point, which gives way to any other. */
  readonly slight?: boolean | undefined;
  /** The text itself says how the game is won or lost. */
  readonly decides?: boolean;
}

/** What a move achieves. */
export interface Merit extends Point {
  /** A sentence for a hint, which does not give the move away. */
  readonly idea: string;
  /** What the idea speaks of. It does not single out the move either. */
  readonly clues?: readonly Highlight[];
  /** The move makes a threat, so as a reply it can show how a mistake is punished. */
  readonly presses?: boolean | undefined;
}

/** What the coach knows about one family of games. */
export interface Tutor<Details = unknown> {
  /** What a move achieves, the weightiest first. `other` is a move to contrast it with. */
  meritsOf(scene: Scene<Details>, other?: string): Merit[];
  /** The harm that a move does and the better one does not, if that is simple to tell. */
  harmOf(played: Scene<Details>, better: Scene<Details>): Point | undefined;
  /** Narrows down a quiet move in the game's own terms: `Look among the tall pieces.` */
  sayWhere?(scene: Scene<Details>): string | undefined;
  /** What won a finished game: `three in a row in column b`. */
  sayWin(end: Position<Details>): string | undefined;
  /** Replaces the general way to make and prove puzzles. */
  puzzleKit?(): Promise<{ kit: PuzzleKit }>;
}
