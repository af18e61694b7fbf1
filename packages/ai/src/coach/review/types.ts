import type { Position, Seat } from '@inarow/engine';
import type { Verdict } from '../../analysis.js';
import type { Highlight } from '../highlight.js';
import type { Motif } from '../motifs.js';

/** How good a move was. The last three are mistakes. */
export type Label = 'best' | 'good' | 'inaccuracy' | 'mistake' | 'blunder';

/** One move of a {@link Review}. */
export interface ReviewedMove {
  /** In its written form. */
  readonly move: string;
  /** Who played it. */
  readonly seat: Seat;
  /** How good it was. */
  readonly label: Label;
  /** For a mistake, or a move that passed over a win on the spot: what to play instead. */
  readonly better: string | null;
  /** One sentence, whenever there is a `better` move. */
  readonly why: string | null;
  /** With a `better` move: what to practise. */
  readonly motif: Motif | null;
  /** What `why` speaks of, to draw on the board as it stands after the move. */
  readonly highlights: readonly Highlight[];
  /** How many moves of the game come before this one. */
  readonly index: number;
  /** The expected score that the move gave away, from 0 to 1. */
  readonly loss: number;
  /** What is proven for the seat with its best move. */
  readonly before: Verdict;
  /** What is proven for the seat with the move that it played. */
  readonly after: Verdict;
  /** With a `better` move: the expected play after the move that was played. */
  readonly refutation: readonly string[];
  /** With a `better` move: the expected play, starting with it. */
  readonly betterLine: readonly string[];
}

/** The judgement of a game. It is plain data. */
export interface Review {
  /** In the order of play, without those that {@link ReviewOptions.from} leaves unjudged. */
  readonly moves: readonly ReviewedMove[];
  /** Each seat's expected score before the first of `moves`, and then after each of them. */
  readonly chances: readonly (readonly number[])[];
  /** The `index` of the mistake that decided the game, if there was one. */
  readonly turningPoint: number | null;
  /**
   * The key moments: the `index` of at most three mistakes for each seat, in the order of play. A run
   * of slips in one ending is one moment.
   */
  readonly moments: readonly number[];
  /** By seat, from 0 to 100. Null for a seat with no judged move. */
  readonly accuracy: readonly (number | null)[];
}

/** What {@link review} takes. The limit is an average: effort goes to the moves that need it. */
export interface ReviewOptions {
  /** The last position of the game, which need not be over. */
  readonly position: Position;
  /** How many opening moves to leave unjudged. */
  readonly from?: number | undefined;
  /** Milliseconds for each move, instead of nodes. The verdict then depends on the machine. */
  readonly time?: number | undefined;
  /** Nodes for each move. The review repeats exactly. The default takes a few seconds in all. */
  readonly nodes?: number | undefined;
  /** What sentences call the seats. By default their marks or colours, or `Seat 1` and `Seat 2`. */
  readonly names?: readonly string[] | undefined;
  /** Rejects the promise. */
  readonly signal?: AbortSignal | undefined;
  /** Gets the share of the work that is done, rising from 0 to 1. */
  readonly onProgress?: ((done: number) => void) | undefined;
}
