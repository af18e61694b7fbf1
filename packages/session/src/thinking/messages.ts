import type { ErrorCode, Position } from '@inarow/engine';
import type { JobName, JobTypes } from './jobs.js';

/** A message to the search worker. */
export type ToWorker =
  | (Readonly<ReturnType<Position['toJSON']>> & {
      readonly type: 'run';
      readonly id: number;
      readonly job: JobName;
      readonly settings: JobTypes[JobName]['settings'];
    })
  | { readonly type: 'cancel'; readonly id: number };

/** A message from the search worker. */
export type FromWorker = { readonly id: number } & (
  | { readonly type: 'progress' | 'done'; readonly value: unknown }
  | { readonly type: 'failed'; readonly code: ErrorCode | null; readonly message: string }
);
