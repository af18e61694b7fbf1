import { newGame } from '@inarow/engine';
import { expect, test } from 'vitest';
import { captionOf } from './caption.js';

test.each([
  ['', false, 'Give a piece: The other player must place it'],
  ['TBQD', false, 'Place this piece: tall · black · square · solid'],
  ['TBQD', true, 'No Quarto: The round is over'],
  ['TBQD a1', true, 'No Quarto: The round is over'],
  ['TWCH a1 TWQD b1 TWCD c1 TWQH d1', true, 'Quarto!: All four are tall and white'],
  [
    'TWCH a1 TWQD b1 TBCD c1 SBCH d2 SBQD d3 SBCD d4 TBQH d1',
    true,
    'Quarto!: Four are tall; four are black',
  ],
])('after "%s", ended: %s', (moves, ended, text) => {
  const position = newGame('quarto', { moves });
  const { title, detail } = captionOf(position, { preview: null, active: !ended, ended });
  expect(`${title}: ${detail}`).toBe(text);
});
