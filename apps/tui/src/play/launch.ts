import type { Library, Match, SessionOptions } from '@inarow/session';
import type { SaveFile } from '../files/save-file.js';
import type { Warnings } from './warnings.js';

/** A match that the command line has set up, for either way of playing it. */
export interface Launch {
  readonly match: Match;
  readonly library: Library;
  readonly warnings: Warnings;
  readonly options: Pick<SessionOptions, 'outside' | 'time' | 'debug'>;
  /** The file of `--save`. */
  readonly file: SaveFile | undefined;
}
