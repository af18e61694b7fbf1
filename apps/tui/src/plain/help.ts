import type { Game } from '@inarow/engine';
import { rulesOf } from '@inarow/session';

/** How to type a move, and then each word that may be typed instead, with its meaning. */
export const helpLines = (game: Game, words: Readonly<Record<string, string>>): string[] => [
  rulesOf(game)?.notation ?? 'Type a move.',
  'Or type one of these words:',
  ...Object.entries(words).map(([word, meaning]) => `  ${word.padEnd(8)} ${meaning}`),
];
