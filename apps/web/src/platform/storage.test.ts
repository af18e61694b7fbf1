import { expect, test } from 'vitest';
import { browserStorage } from './storage.js';

function storageOf(entries, room = Infinity) {
  const items = new Map(Object.entries(entries));
  const storage = browserStorage(() => ({
    length: items.size,
    key: (at) => [...items.keys()][at] ?? null,
    getItem: (key) => items.get(key) ?? null,
    removeItem: (key) => items.delete(key),
    setItem(key, text) {
      if (items.size >= room) throw new Error('the quota is exceeded');
      items.set(key, text);
    },
  }));
  return { storage, items };
}

test("it sees its own keys, and not another site's on the same host", () => {
  const { storage } = storageOf({ 'matches/theirs': 'x', 'inarow/latest': 'x' });
  storage.write('matches/ours', 'text');
  expect(storage.list('matches')).toEqual(['ours']);
  expect(storage.read('matches/ours')).toBe('text');
  expect(storage.read('matches/theirs')).toBeNull();
  storage.remove('matches/ours');
  expect(storage.list('matches')).toEqual([]);
});

test('a rename moves the text', () => {
  const { storage, items } = storageOf({ 'inarow/a': 'text' });
  storage.rename('a', 'b');
  expect([...items]).toEqual([['inarow/b', 'text']]);
});

test('a rename that finds no room keeps the original', () => {
  const { storage } = storageOf({ 'inarow/a': 'text' }, 1);
  expect(() => storage.rename('a', 'b')).toThrow('quota');
  expect(storage.read('a')).toBe('text');
});
