/** A square, or in Quarto a piece, that a reason or a hint speaks of. */
export interface Highlight {
  /** In its written form. */
  readonly move: string;
  /**
   * `threat`: where someone threatens or strikes. `target`: what is at stake. `safe` and `unsafe`: a
   * move that holds, and one that does not. `line`: a part of a line of marks or of play.
   */
  readonly role: 'threat' | 'target' | 'safe' | 'unsafe' | 'line';
  /** A few words for a legend or a screen reader. Highlights that belong together share them. */
  readonly text: string;
}

export const highlight = (
  role: Highlight['role'],
  moves: readonly string[],
  text: string,
): Highlight[] => moves.map((move) => ({ move, role, text }));

/** One highlight for each square or piece: the first that is given for it. */
export const distinct = (highlights: readonly Highlight[]): Highlight[] =>
  highlights.filter(({ move }, at) => highlights.findIndex((one) => one.move === move) === at);
