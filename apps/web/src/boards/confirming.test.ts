import { expect, test } from 'vitest';
import { needsConfirming } from './confirming.js';

test.each([
  ['a click or a key plays, however small the square', false, 12, 12, false],
  ['a tap on a large square plays', true, 40, 40, false],
  ['a tap on a small square is confirmed', true, 20, 20, true],
  ['so is one on a tall but narrow piece', true, 30, 55, true],
])('%s', (_, byTouch, width, height, confirmed) => {
  expect(needsConfirming(byTouch, width, height)).toBe(confirmed);
});
