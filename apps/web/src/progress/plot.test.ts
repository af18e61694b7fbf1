import { expect, test } from 'vitest';
import { plotOf } from './plot.js';

const LEVELS = Object.entries({ Easy: 100, Medium: 400, Hard: 890, Max: 900 }).map(
  ([label, rating]) => ({ label, rating }),
);
const point = (rating, change) => ({ roundId: '', time: 0, rating, change });

test('the line starts before the first game, between the nearest levels', () => {
  const { ratings, heights, lines } = plotOf([point(250, 50), point(400, 150)], LEVELS);
  expect(ratings).toEqual([200, 250, 400]);
  expect(heights.slice(1)).toEqual([50, 12]);
  expect(lines).toEqual([
    { labels: ['Easy'], height: 88 },
    { labels: ['Medium'], height: 12 },
  ]);
});

test('levels that lie close together share a line, and a rating that never moved is level', () => {
  const { lines } = plotOf([point(950, 500)], LEVELS);
  expect(lines.map(({ labels }) => labels)).toEqual([['Medium'], ['Hard', 'Max']]);
  expect(plotOf([point(400, 0)], LEVELS).heights).toEqual([50, 50]);
});
