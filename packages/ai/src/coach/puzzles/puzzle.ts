import type { Motif } from '../motifs.js';

/**
 * A position in which the seat to move can force a win, or in a `defence` has one move that holds.
 * It is plain data.
 */
export interface Puzzle {
  /** The game's spec. `newGame(puzzle.game, puzzle)` gives the position. */
  readonly game: string;
  /** The diagram that the moves begin from, if the puzzle was made from a set-up position. */
  readonly board?: string;
  /** The moves that lead to the position. */
  readonly moves: readonly string[];
  /**
   * The solver's own turns in the shortest forced win. In a defence, the most turns that the
   * opponent needs to win after a wrong move.
   */
  readonly turns: number;
  /**
   * Every first move that wins within `turns`. In a defence, the one move after which the opponent
   * has no forced win within `turns`.
   */
  readonly solutions: readonly string[];
  /** The idea of the solution. */
  readonly motif: Motif;
  /** An estimate of how hard it is, from 400 up. */
  readonly rating: number;
  /**
   * Present on a win of more than five turns. `turns` and `solutions` then count only the wins in
   * which every move leaves a three or a four. No win of any kind takes five turns or fewer.
   */
  readonly threatsOnly?: true;
}

/** What is proven about a puzzle's position. */
export interface Finding extends Pick<Puzzle, 'turns' | 'solutions'> {
  /** Every motif that holds, the most telling first. */
  readonly motifs: readonly Motif[];
}

/** A puzzle before one of its motifs is chosen. */
export interface Candidate extends Finding, Pick<Puzzle, 'moves' | 'rating'> {}

/** What comes of a move in a puzzle. */
export type PuzzleAnswer =
  /** `reply` is the longest defence. It is empty if the solver moves again, has won or has held. */
  | { readonly isRight: true; readonly reply: readonly string[] }
  | { readonly isRight: false; readonly refutation: readonly string[]; readonly why: string };
