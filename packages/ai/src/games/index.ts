import { mnk, quarto, ultimate, type Game, type GameType } from '@inarow/engine';
import { isGameOf } from '../game-type.js';
import type { Specialist } from '../specialist.js';
import type { TreeNotation } from '../tree-notation.js';

/** What is written for one family of games. Nothing of it loads until that game is played. */
interface Extras {
  readonly type: GameType;
  readonly specialist: () => Promise<{ specialist: Specialist }>;
  readonly treeNotation?: () => Promise<{ treeNotation: TreeNotation }>;
}

const GAMES: readonly Extras[] = [
  { type: mnk, specialist: () => import('./mnk/index.js') },
  { type: ultimate, specialist: () => import('./ultimate/index.js') },
  {
    type: quarto,
    specialist: () => import('./quarto/index.js'),
    treeNotation: () => import('./quarto/tree-notation.js'),
  },
];

export const extrasFor = (game: Game): Extras | undefined =>
  GAMES.find(({ type }) => isGameOf(type, game));
