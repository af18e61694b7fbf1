import type { LookFlags } from '../cli/look-flags.js';
import type { ProgramFlags } from '../play/flags.js';

export interface WatchFlags extends LookFlags {
  readonly plain?: true;
}

export interface JoinFlags extends WatchFlags, ProgramFlags {
  readonly player?: string;
  readonly name?: string;
}

export interface InviteFlags extends WatchFlags {
  readonly server?: string;
  readonly lan?: true;
  readonly port?: number;
  readonly player?: readonly string[];
  readonly clock?: string;
  readonly wins?: number;
  readonly name?: string;
}
