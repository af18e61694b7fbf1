import { expect, test } from 'vitest';
import { stepFrom } from './keys.js';

test.each([
  ['ArrowLeft', 0, 2],
  ['ArrowRight', 0, 4],
  ['ArrowUp', 0, 3],
  ['ArrowDown', 1, 3],
  ['Home', 0, 0],
  ['End', 0, 7],
  ['PageDown', 1, 3],
])('%s from the top row of a 2 by 8 grid goes to row %i, column %i', (key, row, column) => {
  expect(stepFrom({ row: 0, column: 3 }, key, 2, 8)).toEqual({ row, column });
});

test('other keys are left to the browser', () => {
  expect(stepFrom({ row: 0, column: 0 }, 'Tab', 3, 3)).toBeNull();
});
