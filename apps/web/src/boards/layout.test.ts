import { newGame } from '@inarow/engine';
import { PIECE_NAMES } from '@inarow/engine/internal';
import { expect, test } from 'vitest';
import { layOut } from './layout.js';
import { trayBelow, trayBeside } from './quarto/layout.js';

test('a1 is at the bottom left of a board that is not square', () => {
  const { boxOf, size, margin } = layOut(newGame('mnk:size=7x4').game);
  expect(size).toEqual({ width: 700 + 2 * margin, height: 400 + 2 * margin });
  expect(boxOf('a1')).toMatchObject({ x: margin, y: margin + 300 });
  expect(boxOf('g4')).toMatchObject({ x: margin + 600, y: margin });
});

test('a gap falls between small boards only', () => {
  const { boxOf } = layOut(newGame('ultimate').game, { gap: 30 });
  expect(boxOf('c1').x - boxOf('b1').x).toBe(100);
  expect(boxOf('d1').x - boxOf('c1').x).toBe(130);
});

test.each([trayBeside, trayBelow])('%o gives each piece a place inside the drawing', (arrange) => {
  const { slots, size } = arrange({ width: 440, height: 440 });
  expect(slots.flat().map(({ piece }) => piece)).toEqual(PIECE_NAMES);
  for (const { box } of slots.flat()) {
    expect(Math.max(box.x, box.y)).toBeGreaterThan(440);
    expect(box.x + box.width).toBeLessThanOrEqual(size.width);
    expect(box.y + box.height).toBeLessThanOrEqual(size.height);
  }
});
