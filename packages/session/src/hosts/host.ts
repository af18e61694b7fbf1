import type { Result } from '@inarow/engine';
import type { Match } from '../match/match.js';
import type { Command } from './command.js';
import type { MatchState } from './state.js';

/**
 * What made the state change: a command, a minimax `tree` that was searched, a bot's `failure`, or
 * `sync` when the match was changed in another window. A new listener first hears `start`. Online,
 * `begin` is the arrival of the last player, and `status` is news that leaves the round as it was.
 */
export type Change =
  Command['type'] | 'start' | 'tree' | 'failure' | 'sync' | 'begin' | 'abort' | 'status';

export type Listener = (state: MatchState, change: Change) => void;

/** What runs a match. A screen draws its state and sends it commands, and needs to know no more. */
export interface MatchHost {
  readonly state: MatchState;
  /** Calls the listener now and after every change. Returns the way to stop. */
  readonly subscribe: (listener: Listener) => () => void;
  /**
   * Resolves once the command is stored and shown, or to why it was refused. `seen` is the match
   * that the user was looking at, by default the present one. If that is out of date in a way that
   * matters to the command, the command is refused.
   */
  send(command: Command, seen?: Match): Promise<Result<MatchState>>;
  /** Catches up with changes that were made elsewhere. */
  refresh(): Promise<void>;
  /** Resolves once every command that was sent so far has been dealt with. */
  settled(): Promise<void>;
  /** Deals with the commands sent so far, and then stops the bots and the listeners for good. */
  close(): Promise<void>;
}
