import { mnk, quarto, ultimate, type Game } from '@inarow/engine';
import { ANY, supports, type Support } from '../game-type.js';
import type { Specialist } from '../specialist.js';
import type { TreeNotation } from '../tree-notation.js';

/** What is written for one family of games. Nothing of it loads until that game is played. */
interface Extras extends Support {
  readonly specialist: () => Promise<{ specialist: Specialist }>;
  readonly treeNotation?: () => Promise<{ treeNotation: TreeNotation }>;
}

const GAMES: readonly Extras[] = [
  {
    type: mnk,
    options: {
      size: ANY,
      k: ANY,
      players: ANY,
      rule: ['standard', 'renju', 'caro'],
      opening: ['pro', 'longpro', 'swap', 'swap2'],
    },
    specialist: () => import('./mnk/index.js'),
  },
  {
    type: ultimate,
    options: { won: ['open', 'closed'], tiebreak: ['none', 'boards'] },
    specialist: () => import('./ultimate/index.js'),
  },
  {
    type: quarto,
    options: { blocks: ['off', 'on'], call: ['auto', 'manual'] },
    specialist: () => import('./quarto/index.js'),
    treeNotation: () => import('./quarto/tree-notation.js'),
  },
];

export const extrasFor = (game: Game): Extras | undefined =>
  GAMES.find((extras) => supports(extras, game));
