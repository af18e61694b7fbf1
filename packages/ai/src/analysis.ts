/** A proven result for the seat to move. */
export type Value = 'win' | 'draw' | 'loss';

/** What is proven about a position or a move, for the seat to move. */
export interface Verdict {
  /**
   * Null unless proven. With more than two seats, `win` is forced whatever the others do, `loss`
   * means that one other seat can force a win, and `draw` that nobody can still win.
   */
  readonly value: Value | null;
  /** The seat's own turns in its shortest forced win, this one included, where they are known. */
  readonly winIn?: number;
  /** The winner's own turns in a proven loss against the best defence, where they are known. */
  readonly lossIn?: number;
}

/** One move of an {@link Analysis}. */
export interface RatedMove extends Verdict {
  /** In its written form, as `Position.play` takes it. */
  readonly move: string;
  /** The expected score of the seat to move, from 0 to 1. A draw is shared equally. */
  readonly chance: number;
  /** The expected play, starting with `move`. */
  readonly line: readonly string[];
}

/** What a search found out about a position. It is plain data. */
export interface Analysis extends Verdict {
  /** Null once the game is over. */
  readonly best: string | null;
  /** Best first. */
  readonly moves: readonly RatedMove[];
  /**
   * How many turns ahead the search has looked, counting every seat's. It follows some lines further
   * and cuts others short. Left out where nothing was searched by depth, as in an opening rule's moves.
   */
  readonly depth?: number;
  /** The work done, in the unit of {@link AnalyseOptions.nodes}. */
  readonly nodes: number;
  /** The time searched, in milliseconds. */
  readonly ms: number;
}
