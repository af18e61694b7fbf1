import type { ErrorCode } from '@inarow/engine';
import type { Played } from './ledger.js';
import type { Plan } from './plan.js';
import type { GameReport } from './referee.js';

/** What a worker thread is started with. */
export interface Job {
  readonly plan: Plan;
  readonly played: Played;
  readonly keepsRecords: boolean;
  readonly logs: boolean;
  /** Shared by all threads, and indexed by the constants below. */
  readonly counters: Int32Array;
}

/** The index of the next game that nobody has taken. */
export const NEXT = 0;
/** How many games the main thread has counted. Workers stay near it, so no backlog can grow. */
export const COUNTED = 1;
/** Set to stop. Quick bots never pause for a message, so a message alone would not do. */
export const STOPPED = 2;

export type ToWorker = 'start' | 'stop';

export type FromWorker =
  | { readonly kind: 'ready' }
  | { readonly kind: 'game'; readonly report: GameReport }
  | { readonly kind: 'log'; readonly lines: readonly string[] }
  | { readonly kind: 'note'; readonly note: string }
  | { readonly kind: 'refused'; readonly code: ErrorCode; readonly message: string };
