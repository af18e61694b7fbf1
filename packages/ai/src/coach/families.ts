import { mnk, quarto, ultimate, type Game } from '@inarow/engine';
import { ANY, supports, type Support } from '../game-type.js';

/** The games whose terms the coach knows. Any other game is `general`. */
export type Family = 'mnk' | 'ultimate' | 'quarto' | 'general';

const FAMILIES: readonly (Support & { readonly family: Family })[] = [
  {
    type: mnk,
    options: {
      size: ANY,
      k: ANY,
      players: ANY,
      rule: ['standard', 'renju', 'caro'],
      opening: ['pro', 'longpro', 'swap', 'swap2'],
    },
    family: 'mnk',
  },
  {
    type: ultimate,
    options: { won: ['open', 'closed'], tiebreak: ['none', 'boards'] },
    family: 'ultimate',
  },
  {
    type: quarto,
    options: { blocks: ['off', 'on'], call: ['auto', 'manual'] },
    family: 'quarto',
  },
];

const families = new WeakMap<Game, Family>();

export function familyOf(game: Game): Family {
  if (!families.has(game)) {
    families.set(game, FAMILIES.find((each) => supports(each, game))?.family ?? 'general');
  }
  return families.get(game)!;
}

/** Whether seats own marks on the board, so that sentences call them by their markers. */
export const hasMarks = (game: Game): boolean => ['mnk', 'ultimate'].includes(familyOf(game));
