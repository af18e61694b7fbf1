import { expect, test } from 'vitest';
import { expectedScore } from '../src/stats/elo.js';
import { fit } from '../calibration/fit.js';

test('the fit finds the ratings that made the results', () => {
  const truth = [0, 150, 420, 380];
  const tallies = truth.flatMap((rating, player) =>
    truth.slice(0, player).map((other, opponent) => {
      const points = 10_000 * expectedScore(rating - other);
      return { player, opponent, games: 10_000, points };
    }),
  );
  expect(fit(4, [0], tallies).map(Math.round)).toEqual(truth);
});

test('known ratings stay, and a clean sweep has a finite rating', () => {
  const [known, winner] = fit(2, [500], [{ player: 1, opponent: 0, games: 40, points: 40 }]);
  expect(known).toBe(500);
  expect(winner).toBeGreaterThan(1200);
  expect(winner).toBeLessThan(2000);
});
