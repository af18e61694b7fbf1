import { expect, test } from 'vitest';
import { pressGuard } from './presses.js';

/** Which presses of a held key act, when the first meets one action and the rest meet `next`. */
function held(rule, next, isNewScreen = false) {
  const first = pressGuard();
  const later = isNewScreen ? pressGuard() : first;
  return [
    first({ press: 7, repeat: 0 }, 'undo', rule),
    ...[1, 2].map((repeat) => later({ press: 7, repeat }, next, rule)),
  ];
}

test('by default only the first press acts', () => {
  expect(held(undefined, 'undo')).toEqual([true, false, false]);
});

test('a repeating action goes on only if it took the first press', () => {
  expect(held('held', 'undo')).toEqual([true, true, true]);
  expect(held('held', 'redo')).toEqual([true, false, false]);
  expect(held('held', 'undo', true)).toEqual([true, false, false]);
});

test('an action that may be pressed twice takes no third press', () => {
  expect(held('twice', 'play', true)).toEqual([true, true, false]);
});
