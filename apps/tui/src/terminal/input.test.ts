import { expect, test } from 'vitest';
import { inputMarker } from './input.js';

const key = (name) => ({ type: 'key', name });

/** Whether each press of Enter, at these times, counts as a repeat. */
function repeats(times) {
  let now = 0;
  const mark = inputMarker(() => now);
  return times.map((time) => {
    now = time;
    return mark([key('enter')])[0].repeat > 0;
  });
}

test('a held key is one press, however long it is held', () => {
  const held = [1000, ...Array.from({ length: 50 }, (_, at) => 1660 + 90 * at)];
  expect(repeats(held)).toEqual([false, ...Array(50).fill(true)]);
});

test('someone who presses again, because nothing happened, is heard', () => {
  expect(repeats([1000, 1400, 1800])).toEqual([false, true, false]);
});

test('another key between two presses makes both count, but a moving mouse does not', () => {
  const mark = inputMarker(() => 1000);
  const click = { type: 'click', x: 1, y: 1 };
  const burst = [key('enter'), key('up'), key('enter'), click, { ...click, type: 'hover' }, click];
  expect(mark(burst).map(({ repeat }) => repeat > 0)).toEqual([...Array(5).fill(false), true]);
});

test.each([
  [1, 1, 150, 1],
  [-1, 0, 150, 1],
  [2, 0, 150, 0],
  [1, 0, 600, 0],
  [0, 0, 600, 1],
])('a click %i across and %i down, %i ms later, has repeat %i', (x, y, wait, repeat) => {
  let now = 0;
  const mark = inputMarker(() => now);
  mark([{ type: 'click', x: 5, y: 5 }]);
  now = wait;
  expect(mark([{ type: 'click', x: 5 + x, y: 5 + y }])[0].repeat).toBe(repeat);
});

test('what follows an Enter in the same burst is trailing', () => {
  const mark = inputMarker(() => 1000);
  const trailing = (names) => mark(names.map(key)).map((event) => event.trailing);
  expect(trailing(['5', 'enter', '1', 'enter'])).toEqual([false, false, true, true]);
  expect(trailing(['2'])).toEqual([false]);
});
