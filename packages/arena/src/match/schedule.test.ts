import { expect, test } from 'vitest';
import { Schedule } from './schedule.js';

const fixturesOf = (schedule) => Array.from({ length: schedule.length }, (_, i) => schedule.at(i));

test.each([
  [2, 2, 5, 6],
  [4, 2, 10, 60],
  [3, 3, 10, 12],
  [4, 3, 3, 12],
  [5, 4, 1, 20],
])('%i players in %i seats, %i games each, make %i games', (players, seats, games, total) => {
  const fixtures = fixturesOf(new Schedule(players, seats, games));
  expect(fixtures).toHaveLength(total);

  const sittings = fixtures.flatMap(({ opening, seating }) =>
    seating.map((player, seat) => `${opening} ${seating.toSorted()} ${player} ${seat}`),
  );
  expect(new Set(sittings).size, 'each opening, once from every seat').toBe(total * seats);
  expect(new Set(fixtures.map(({ opening }) => opening)).size).toBe(Math.ceil(games / seats));
});

test('the tables take turns, so that a match cut short is even', () => {
  const seatings = fixturesOf(new Schedule(3, 2, 100)).map(({ seating }) => seating.join(''));
  expect(seatings.slice(0, 8)).toEqual(['01', '10', '02', '20', '12', '21', '01', '10']);
});

test('with more than two seats, every order of play comes up', () => {
  const orders = (seats, games) =>
    new Set(fixturesOf(new Schedule(seats, seats, games)).map(({ seating }) => seating.join('')));
  expect(orders(3, 6).size).toBe(6);
  expect(orders(4, 24).size).toBe(24);
});
