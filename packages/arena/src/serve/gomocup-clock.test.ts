import { expect, test } from 'vitest';
import { GomocupClock } from './gomocup-clock.js';

function clockWith(keys) {
  const clock = new GomocupClock();
  for (const [key, value] of Object.entries(keys)) clock.set(key, value);
  return clock;
}

test.each([
  [{}, undefined],
  [{ timeout_match: 0 }, undefined],
  [{ timeout_turn: 0 }, 0],
  [{ timeout_turn: 20 }, 10],
  [{ timeout_turn: 1000, timeout_match: 0, time_left: 2147483647 }, 920],
  [{ timeout_turn: 30000, time_left: 2030 }, 100],
  [{ timeout_turn: 30000, timeout_match: 4030 }, 200],
  [{ timeout_turn: 30000, time_left: -5 }, 0],
  [{ time_left: 2147483647 }, 1000],
])('under %o a move gets %s ms', (keys, budget) => {
  expect(clockWith(keys).budget).toBe(budget);
});

test('it counts the match time itself until the manager speaks, and afresh in a new game', () => {
  const clock = clockWith({ timeout_match: 4030 });
  clock.spend(2000);
  expect(clock.budget).toBe(100);
  clock.set('time_left', 1030);
  expect(clock.budget).toBe(50);
  clock.spend(50);
  clock.restart();
  expect(clock.budget).toBe(200);
});
