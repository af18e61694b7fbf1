import type { LookFlags } from '../cli/look-flags.js';

export interface PlayFlags extends LookFlags {
  readonly player?: readonly string[];
  readonly mode?: number;
  readonly wins?: number;
  readonly moves?: string;
  readonly empty?: number;
  readonly name?: readonly string[];
  readonly marker?: readonly string[];
  readonly seed?: number;
  readonly time?: number;
  readonly margin?: number;
  readonly log?: string;
  readonly save?: string;
  readonly resume?: string | true;
  readonly plain?: true;
  readonly debug?: true;
}
