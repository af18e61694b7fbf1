import type { Seat } from '../../rules.js';
import type { OpeningStep } from './opening.js';

/** A point on which Black may not play under renju. */
export interface ForbiddenPoint {
  /** Its name, such as `h8`. */
  readonly square: string;
  /** An overline is named before a double four, and that before a double three. */
  readonly reason: 'overline' | 'double four' | 'double three';
  /** Black's stones in each line that makes it so, in order and with the point among them. */
  readonly lines: readonly (readonly string[])[];
}

/**
 * `Position.details` in k in a row. A square holds 1 for the colour that moves first, Black, and 2
 * for White. These are also the seats, unless `black` says otherwise.
 */
export interface MnkDetails {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** The length of line that wins. */
  readonly k: number;
  /** Only under renju: Black's forbidden points, whoever is to move. */
  readonly forbidden?: readonly ForbiddenPoint[];
  /** Only with an `opening`: what it asks for next, or null once it is over. */
  readonly step?: OpeningStep | null;
  /** Only under `swap` and `swap2`: the seat that has Black, or null until that is chosen. */
  readonly black?: Seat | null;
}
