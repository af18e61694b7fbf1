import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Address, gameInAddress } from './address.js';

let written;
let address;

beforeEach(() => {
  vi.useFakeTimers();
  written = [];
  const write = (state, _, hash) => {
    history.state = state;
    written.push(hash);
  };
  vi.stubGlobal('history', { state: null, pushState: write, replaceState: write });
  address = new Address();
  address.write('push', '#0', { match: 'first' });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a burst of moves is written once, with the last of them', () => {
  for (let move = 1; move <= 300; move++) address.follow(`#${move}`, { match: 'first' });
  vi.runAllTimers();
  expect(written).toEqual(['#0', '#300']);
});

test('a new match is written at once, since a reload depends on it', () => {
  address.follow('#1', { match: 'second' });
  expect(gameInAddress().match).toBe('second');
});

test('a waiting write does not land on the page that the user went to', () => {
  address.follow('#1', { match: 'first' });
  address.forget();
  vi.runAllTimers();
  expect(written).toEqual(['#0']);
});
