/** A click on a square or a piece. */
export interface Press {
  readonly touch: boolean;
  /** 2 for the second click of a double click, and 0 from a keyboard or a screen reader. */
  readonly count: number;
  /** The shorter side of the button, in CSS pixels. */
  readonly side: number;
  /** How many buttons its grid has. */
  readonly among: number;
  /** Whether the move could be played now. */
  readonly playable: boolean;
  /** Whether an earlier touch is previewing this very move. */
  readonly previewed: boolean;
  /** Whether nothing on this board has been pressed before. */
  readonly first: boolean;
}

/** A fingertip covers about this much, so it cannot be sure of hitting anything smaller. */
const FINGERTIP = 40;
/** Up to 5x5, or Quarto's tray, a grid is never dense. */
const FEW = 25;

/** What a press means. */
export function meaningOf(press: Press): 'play' | 'preview' | 'nothing' {
  // The second half of a double click may land on a board that the first half brought up.
  if (press.count > 1 && (!press.touch || press.first)) return 'nothing';
  const unsure = press.touch && press.side < FINGERTIP && press.among > FEW;
  return unsure && press.playable && !press.previewed ? 'preview' : 'play';
}
