import { expect, test } from 'vitest';
import { mayAct } from './press.js';

/** Controls in a row, 20 px apart. `a:Undo+` is control `a`, labelled Undo, which repeats. */
const screenOf = (text) =>
  new Map(
    text.split(' ').map((word, at) => {
      const [, control, label, plus] = /(\w):(\w+)(\+?)/.exec(word);
      return [control, { x: 20 * at, y: 0, label, repeats: plus === '+' }];
    }),
  );

const at = (x) => ({ x, y: 0 });

test.each([
  ['a button that stays', 'a:Export', 'a:Export', 'a', 0, 150, false],
  ['the same, after a pause', 'a:Export', 'a:Export', 'a', 0, 400, true],
  ['a new view', 'a:Start', 'b:Resign', 'b', 12, 399, false],
  ['a new view, somewhere else', 'a:Start', 'b:Undo c:Redo d:Resign', 'd', 40, 1, true],
  ['a new label', 'a:Next', 'a:Skip', 'a', 0, 150, false],
  ['a new label that repeats', 'a:Next', 'a:Undo+', 'a', 0, 150, false],
  ['a row that slid up', 'a:Delete b:Delete', 'b:Delete', 'b', 9, 150, false],
  ['a button that repeats', 'a:Undo+', 'a:Undo+', 'a', 3, 50, true],
  ['a square that asks for a second tap', 'a:h8', 'a:h8+', 'a', 3, 50, true],
  ['the next square', 'a:h8 b:i8', 'a:X b:i8', 'b', 20, 50, true],
  ['a slip over the edge of a square', 'a:h8 b:i8', 'a:X b:i8', 'b', 3, 50, false],
  ['what a closed message uncovered', 'a:Dismiss b:Player', 'c:Other b:Player', 'b', 20, 50, false],
])('a second tap on %s', (_, first, second, control, x, startTime, acts) => {
  const previous = { source: at(0), control: 'a', screen: screenOf(first), endTime: 0 };
  const screen = screenOf(second);
  expect(mayAct({ source: at(x), startTime, control, screen, previous }, control, screen)).toBe(
    acts,
  );
});

test.each([
  ['the same key, after the focus has moved', 'Enter', 'b', false],
  ['the same key, on a button that repeats', 'Enter', 'a', true],
  ['another key', ' ', 'b', true],
  ['a tap', at(0), 'b', true],
])('after Enter, %s', (_, source, control, acts) => {
  const screen = screenOf('a:Undo+ b:Resign');
  const previous = { source: 'Enter', control: 'a', screen, endTime: 0 };
  expect(mayAct({ source, startTime: 30, control, screen, previous }, control, screen)).toBe(acts);
});

test.each([
  ['nothing changes', 'a', 'a:Resign b:Share', 'a', true],
  ['its button only moves', 'a', 'b:Share a:Resign', 'a', true],
  ['the browser gives a near miss to a button', null, 'a:Resign b:Share', 'a', true],
  ['the label changes', 'a', 'a:Review b:Share', 'a', false],
  ['another button takes the place', 'a', 'c:Again b:Share', 'c', false],
  ['a neighbour slides in', 'a', 'b:Share', 'b', false],
  ['a button appears on an empty spot', null, 'a:Resign b:Share c:Again', 'c', false],
])('during one press, %s', (_, control, now, endsOn, acts) => {
  const screen = screenOf('a:Resign b:Share');
  const press = { source: at(0), startTime: 0, control, screen, previous: null };
  expect(mayAct(press, endsOn, screenOf(now))).toBe(acts);
});
