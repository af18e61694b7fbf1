import { afterEach, expect, test, vi } from 'vitest';
import { readDate } from '../index.js';

afterEach(() => vi.unstubAllEnvs());

test.each(['America/Los_Angeles', 'Pacific/Auckland'])('a day stays that day in %s', (zone) => {
  vi.stubEnv('TZ', zone);
  for (const text of ['2027-03-05', '2027.03.05']) {
    const { date, hasTime } = readDate(text);
    expect([date.getFullYear(), date.getMonth(), date.getDate(), hasTime]).toEqual([
      2027,
      2,
      5,
      false,
    ]);
  }
});

test('a time is one moment everywhere, and anything else is no date', () => {
  expect(readDate('2027-03-05T01:02:03.004Z')).toEqual({
    date: new Date(Date.UTC(2027, 2, 5, 1, 2, 3, 4)),
    hasTime: true,
  });
  expect([null, '????.??.??', '2027-13-45'].map(readDate)).toEqual([null, null, null]);
});
