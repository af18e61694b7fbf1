import type { Action } from '../match/apply.js';
import type { Speed } from './pace.js';

/** Controls the pace of bots. None of this is part of the match. */
export type PlaybackCommand =
  | { readonly type: 'pause' | 'resume' | 'step' }
  | { readonly type: 'speed'; readonly speed: Speed };

/** Says whether the game is on the screen. At one screen, the clock stops while it is not. */
type AttentionCommand = { readonly type: 'away' } | { readonly type: 'back' };

/** What a player can ask of a server besides a move. Some are offers that the others must accept. */
export const REQUESTS = [
  ...(['resign', 'abort', 'claim'] as const),
  ...(['draw', 'takeback', 'rematch', 'decline'] as const),
] as const;

export type RequestType = (typeof REQUESTS)[number];

interface RequestCommand {
  readonly type: 'request';
  readonly request: RequestType;
}

/** What a screen can send to its host. */
export type Command = Action | PlaybackCommand | AttentionCommand | RequestCommand;
