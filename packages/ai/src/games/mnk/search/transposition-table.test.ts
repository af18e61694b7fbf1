import { expect, test } from 'vitest';
import { MISSING, TranspositionTable } from './transposition-table.js';

const SLOTS = 1 << 20;
const position = { hash: 5, lock: 7 };

test("a table that takes over a closed one's memory starts empty, and shares it with no other", () => {
  const first = new TranspositionTable(SLOTS);
  first.store(position, 0, 1, 2, 3);
  first.close();
  const [second, third] = [new TranspositionTable(SLOTS), new TranspositionTable(SLOTS)];
  expect(second.find(position)).toBe(MISSING);
  second.store(position, 0, 4, 5, 6);
  expect(second.value(second.find(position))).toBe(6);
  expect(third.find(position)).toBe(MISSING);
});
