import { expect, onTestFinished, test } from 'vitest';
import { powerOfSlots } from '../games/mnk/search/transposition-table.js';
import { limitMemory } from './memory.js';

test.each([
  [Infinity, 2 ** 21],
  [350e6, 2 ** 21],
  [100e6, 2 ** 18],
  [1, 2 ** 10],
])('in %d bytes the largest table has %d slots', (bytes, slots) => {
  onTestFinished(() => limitMemory(Infinity));
  limitMemory(bytes);
  expect(powerOfSlots(Infinity)).toBe(slots);
});
