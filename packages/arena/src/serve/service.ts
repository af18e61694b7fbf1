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
