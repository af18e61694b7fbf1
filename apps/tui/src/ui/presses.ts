import { useState } from 'react';
import type { InputEvent } from '../terminal/input.js';

/**
 * How often an action answers one key or click that comes again at once:
 * - `once`, the default, ignores the repeats.
 * - `held` acts on each of them, as undo does, but only if it also took the first.
 * - `twice` also acts on a second press, whatever took the first. It is for actions that lose
 *   nothing, and that people press twice on purpose.
 */
export type Repeat = 'once' | 'held' | 'twice';

/** Says whether an event may set off an action. `action` tells it from the component's others. */
export type PressGuard = (
  event: Pick<InputEvent, 'press' | 'repeat'>,
  action: string,
  rule?: Repeat,
) => boolean;

export function pressGuard(): PressGuard {
  let first = { press: -1, action: '' };
  return ({ press, repeat }, action, rule = 'once') => {
    if (repeat === 0) {
      first = { press, action };
      return true;
    }
    if (rule === 'twice') return repeat === 1;
    return rule === 'held' && first.press === press && first.action === action;
  };
}

/**
 * Keeps a held key or a double click from acting on whatever its first press brought up. Every key
 * passes this in `Page` and every click in `Pointable`, so no screen needs a guard of its own.
 */
export const usePressGuard = (): PressGuard => useState(pressGuard)[0];
