/**
 * The names of the bots, for menus and for checking input. It loads no search.
 *
 * @packageDocumentation
 */
import type { Game, Result } from '@inarow/engine';
import { attempt } from '@inarow/engine/internal';
import { ENTRIES, readBotSpec, requirePlayable } from './bot-spec.js';

export { LEVELS, type Level } from './bot-spec.js';
export { ladderOf, type Ladder } from './ladder/scale.js';

/** Every built-in bot, the levels first. */
export const BOTS: readonly { readonly name: string; readonly description: string }[] =
  Object.freeze(
    Object.entries(ENTRIES).map(([name, { description }]) => Object.freeze({ name, description })),
  );

/** The written form of a bot's spec, or the reason why it is wrong or cannot play `game`. */
export function checkBot(spec: string, game?: Game): Result<string> {
  return attempt(() => {
    const bot = readBotSpec(spec);
    if (game) requirePlayable(bot, game);
    return bot.written;
  });
}
