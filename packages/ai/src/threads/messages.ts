import type { Position } from '@inarow/engine';
import type { Analysis } from '../analysis.js';

/** An analysis, as plain data. */
export interface Assignment extends Readonly<ReturnType<Position['toJSON']>> {
  readonly time?: number | undefined;
  readonly nodes?: number | undefined;
  readonly lines?: number | undefined;
  readonly seed?: number | undefined;
}

/** Entries of the shared table, between threads that share no memory. */
interface News {
  readonly type: 'news';
  readonly id: number;
  readonly news: Int32Array;
}

export type ToHelper =
  | { readonly type: 'analyse'; readonly id: number; readonly assignment: Assignment }
  | {
      /** Searches the leader's position beside it, only to fill the shared table. */
      readonly type: 'accompany';
      readonly id: number;
      readonly assignment: Assignment;
      readonly memory: SharedArrayBuffer | null;
    }
  | { readonly type: 'stop'; readonly id: number }
  | News;

export type FromHelper =
  | {
      readonly type: 'analysed';
      readonly id: number;
      /** Null if the search failed. */
      readonly analysis: Analysis | null;
    }
  | News;

/** Starts a thread that hands its messages to `serveHelper`, and wires its replies and its death. */
export type StartHelper = (handlers: {
  readonly onMessage: (message: FromHelper) => void;
  readonly onError: () => void;
}) => { post(message: ToHelper): void; terminate(): void };
