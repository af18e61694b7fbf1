import type { Library, Listener, Match, SessionOptions } from '@inarow/session';
import type { Warnings } from './warnings.js';

/** A match that the command line has set up, for either way of playing it. */
export interface Table {
  readonly match: Match;
  readonly library: Library;
  readonly warnings: Warnings;
  readonly options: Pick<SessionOptions, 'outside' | 'time' | 'debug'>;
  /** Writes the file of `--save`. */
  readonly follow: Listener | undefined;
}
