import type { Game, GameType } from '@inarow/engine';
import { attempt, splitSpec } from '@inarow/engine/internal';

export const ANY = 'any';

/**
 * The games that a search or a tutor was written for. An option or a value that is not listed may
 * change who wins, so such a game is left to the general code, which asks the rules.
 */
export interface Support {
  readonly type: GameType;
  readonly options: Readonly<Record<string, typeof ANY | readonly string[]>>;
}

/** Whether a game is of that very type, and not a user's game that took the same name. */
function isGameOf(type: GameType, game: Game): boolean {
  if (type.name !== game.name) return false;
  const start = attempt(() => type.start(splitSpec(game.spec).options));
  return start.ok && start.value.game === game;
}

export const supports = ({ type, options }: Support, game: Game): boolean =>
  isGameOf(type, game) &&
  Object.entries(game.options).every(([name, value]) => {
    const known = options[name] ?? [];
    return known === ANY || known.includes(String(value));
  });
