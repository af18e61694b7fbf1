import { expect, test } from 'vitest';
import { meaningOf } from './press.js';

const click = {
  touch: false,
  count: 1,
  side: 20,
  among: 225,
  playable: true,
  previewed: false,
  first: false,
};
const tap = { ...click, touch: true };

test.each([
  ['a click plays, however small the square', click, 'play'],
  ['so does a key', { ...click, count: 0 }, 'play'],
  ['the second half of a double click does nothing', { ...click, count: 2 }, 'nothing'],
  ['a tap on a dense board previews', tap, 'preview'],
  ['a quick second tap confirms', { ...tap, count: 2, previewed: true }, 'play'],
  [
    'a double tap that began off the board does nothing',
    { ...tap, count: 2, first: true },
    'nothing',
  ],
  ['a tap on a large square plays', { ...tap, side: 44 }, 'play'],
  ["so does one in Quarto's tray", { ...tap, among: 16 }, 'play'],
  ['a tap on an illegal square goes straight to its refusal', { ...tap, playable: false }, 'play'],
])('%s', (_, press, meaning) => {
  expect(meaningOf(press)).toBe(meaning);
});
