import type { Game, GameType } from '@inarow/engine';
import { attempt, splitSpec } from '@inarow/engine/internal';

/** Whether a game is of that very type, and not a user's game that took the same name. */
export function isGameOf(type: GameType, game: Game): boolean {
  if (type.name !== game.name) return false;
  const start = attempt(() => type.start(splitSpec(game.spec).options));
  return start.ok && start.value.game === game;
}
