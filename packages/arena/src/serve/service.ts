import type { Position } from '@inarow/engine';
import type { Server } from './server.js';
import type { ServedPlayer } from './served-player.js';

/** What a dialect works with. */
export interface Service {
  readonly server: Server;
  readonly served: ServedPlayer;
  /** The empty board of the game that the engine was started for. */
  readonly start: Position;
  readonly version: string;
  /** Writes a line of the protocol. */
  say(line: string): void;
  /** Writes a line to standard error. */
  complain(line: string): void;
}

/** Kept back from a clock, for the pipe and for the search to wind up. */
const RESERVE_MS = 30;
/** A move may take this share of what is left on the clock. */
const SHARE = 1 / 20;

/** The milliseconds to think, under a limit that must not be passed. */
export const safelyWithin = (limit: number): number =>
  Math.max(0, limit / 2, 0.95 * limit - RESERVE_MS);

/** The milliseconds to think, with `left` on the clock for the rest of the game. */
export const shareOfClock = (left: number, increment = 0): number =>
  Math.max(0, Math.min((left - RESERVE_MS) * SHARE + increment, (left - RESERVE_MS) / 2));
