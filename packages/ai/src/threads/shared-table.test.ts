import { expect, test } from 'vitest';
import { NOT_SHARED, SHARED_BYTES, SharedTable } from './shared-table.js';

test('an entry is found by its whole key and its game, and by nothing else', () => {
  const memory = new SharedArrayBuffer(SHARED_BYTES);
  new SharedTable(memory, 'gomoku').store(-5, 77, 3, -9);
  const other = new SharedTable(memory, 'gomoku');
  expect([other.find(-5, 77), other.value]).toEqual([3, -9]);
  expect(other.find(-5, 78)).toBe(NOT_SHARED);
  expect(other.find(-5 - 2 ** 24, 77)).toBe(NOT_SHARED);
  expect(new SharedTable(memory, 'gomoku:rule=renju').find(-5, 77)).toBe(NOT_SHARED);
  expect(other.takeNews()).toHaveLength(0);
});

test('a mixture of two writes is never found', () => {
  const memory = new SharedArrayBuffer(SHARED_BYTES);
  const [table, words] = [new SharedTable(memory, 'gomoku'), new Int32Array(memory, 0, 4)];
  const written = [
    [0, 1, 100, 7],
    [0, 1, 200, 9],
  ].map((entry) => (table.store(...entry), words.slice()));
  for (let mixture = 1; mixture < 15; mixture++) {
    words.set(words.map((_, at) => written[(mixture >> at) & 1][at]));
    expect(table.find(0, 1)).toBe(NOT_SHARED);
  }
});

test('without shared memory the entries travel as news, once', () => {
  const [one, other] = [0, 1].map(() => new SharedTable(new ArrayBuffer(SHARED_BYTES), 'gomoku'));
  one.store(1, 2, 3, 4);
  other.hear(one.takeNews());
  expect([other.find(1, 2), other.value]).toEqual([3, 4]);
  expect([one.takeNews().length, other.takeNews().length]).toEqual([0, 0]);
});
