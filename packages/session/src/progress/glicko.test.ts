import { expect, test } from 'vitest';
import { afterGame, afterPeriod, aged, isProvisional, timeEstablished, UNRATED } from './glicko.js';

test("Glickman's worked example holds", () => {
  const outcomes = [
    { rating: 1400, deviation: 30, score: 1 },
    { rating: 1550, deviation: 100, score: 0 },
    { rating: 1700, deviation: 300, score: 0 },
  ];
  const after = afterPeriod({ rating: 1500, deviation: 200, volatility: 0.06 }, outcomes, 0.5);
  // The paper rounds at each step, and so gets a hundredth more than the exact 1464.05.
  expect(Math.abs(after.rating - 1464.06)).toBeLessThan(0.01);
  expect(after.deviation).toBeCloseTo(151.52, 2);
  expect(Math.abs(after.volatility - 0.05999)).toBeLessThan(0.00001);
});

test('a rating is established after ten even games, and provisional again after a long rest', () => {
  let [glicko, games] = [UNRATED, 0];
  for (; isProvisional(glicko); games++)
    glicko = afterGame(glicko, { ...glicko, deviation: 60 }, 0.5);
  expect([games, glicko.rating]).toEqual([10, 1500]);
  const rest = timeEstablished(glicko);
  expect([rest - 1000, rest + 1000].map((idle) => isProvisional(aged(glicko, idle)))).toEqual([
    false,
    true,
  ]);
});

test('rating and deviation keep to their bounds', () => {
  let [loser, regular] = [UNRATED, UNRATED];
  for (let game = 0; game < 500; game++) {
    loser = afterGame({ ...loser, deviation: 300 }, loser, 0);
    regular = afterGame(regular, regular, 0.5);
  }
  expect([loser.rating, regular.deviation, aged(regular, 1e15).deviation]).toEqual([400, 45, 500]);
});
