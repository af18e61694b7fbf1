import type { Action } from '../match/apply.js';
import type { Speed } from './pace.js';

/** Controls the pace of bots. None of this is part of the match. */
export type PlaybackCommand =
  | { readonly type: 'pause' | 'resume' | 'step' }
  | { readonly type: 'speed'; readonly speed: Speed };

/** What a screen can send to its host. */
export type Command = Action | PlaybackCommand;
