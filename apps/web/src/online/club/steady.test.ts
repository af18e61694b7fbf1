import { expect, test } from 'vitest';
import { steadied } from './steady.js';

const slots = (keys, item) => [...keys].map((key) => ({ key, item, isGone: false }));

test('no row moves when others come and go, and one that stays is brought up to date', () => {
  expect(steadied(slots('abc', 'old'), slots('dcb', 'new'))).toEqual([
    { key: 'a', item: 'old', isGone: true },
    ...slots('bcd', 'new'),
  ]);
});
