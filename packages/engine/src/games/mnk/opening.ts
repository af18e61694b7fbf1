import type { Seat } from '../../rules.js';
import type { Size } from '../../squares.js';

/** The openings other than the free one. */
export const OPENINGS = ['pro', 'longpro', 'swap', 'swap2'] as const;

export type Opening = 'free' | (typeof OPENINGS)[number];

/**
 * What an opening rule asks for next.
 *
 * - Under `pro` and `longpro`: Black takes the `centre`, White makes any `reply`, and Black plays
 *   `outside` the central square.
 * - Under `swap` and `swap2`: seat 1 places three stones to `propose` a position, and a seat has to
 *   `choose` a colour. Under `swap2`, seat 2 may first `extend` the position by two stones.
 */
export type OpeningStep = 'centre' | 'reply' | 'outside' | 'propose' | 'choose' | 'extend';

/** The moves of a swap opening that place no stone. They are numbered after the last square. */
export const CHOICES = ['black', 'white', 'more'] as const;

/** How far an opening has got. */
export interface OpeningState {
  /** The stones on the board. */
  marks: number;
  /** The seat that has Black, or null until the colours are chosen. */
  black: Seat | null;
  /** Seat 2 has played `more`. */
  extended: boolean;
}

const PRO_STEPS = ['centre', 'reply', 'outside'] as const;
const PROPOSED = 3;
const EXTENDED = 5;

export const isSwap = (opening: Opening): boolean => opening === 'swap' || opening === 'swap2';

/** Null once the opening is over. */
export function stepOf(opening: Opening, state: OpeningState): OpeningStep | null {
  const { marks, black, extended } = state;
  if (!isSwap(opening)) return opening === 'free' ? null : (PRO_STEPS[marks] ?? null);
  if (black !== null) return null;
  if (marks < PROPOSED) return 'propose';
  return extended && marks < EXTENDED ? 'extend' : 'choose';
}

/** The seat to move while nobody has a colour. */
export const swapTurn = ({ marks }: OpeningState): Seat =>
  marks < PROPOSED || marks === EXTENDED ? 1 : 2;

/** On an even side, the centre is the later of the two middle lines, as in Gomocup's openings. */
export const centreOf = ({ width, height }: Size): number => (height >> 1) * width + (width >> 1);

/** The side of the central square that Black's second stone has to leave. */
export const zoneSide = (opening: Opening): number => (opening === 'longpro' ? 7 : 5);

export function isInZone({ width, height }: Size, opening: Opening, square: number): boolean {
  const across = Math.abs((square % width) - (width >> 1));
  const down = Math.abs(Math.floor(square / width) - (height >> 1));
  return Math.max(across, down) <= zoneSide(opening) >> 1;
}
