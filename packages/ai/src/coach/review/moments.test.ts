import { expect, test } from 'vitest';
import { accuracyOf, momentsOf } from './moments.js';

/** A game in which two seats alternate and give away these shares. It is solved from `provenFrom` on. */
const movesLosing = (losses, provenFrom = Infinity) =>
  losses.map((loss, index) => ({
    index,
    seat: (index % 2) + 1,
    loss,
    label: loss >= 0.05 ? 'mistake' : 'good',
    better: loss >= 0.05 ? `better${index}` : null,
    before: { value: index >= provenFrom ? 'draw' : null },
    after: { value: null },
  }));

const FOUR_APART = [0.2, 0, 0, 0.1, 0.06, 0, 0, 0, 0.3, 0, 0, 0, 0.1];

test("the moments are each seat's three gravest mistakes, in the order of play", () => {
  expect(momentsOf(movesLosing(FOUR_APART), null)).toEqual([0, 3, 8, 12]);
});

test('the turning point is a moment, however little it lost', () => {
  expect(momentsOf(movesLosing(FOUR_APART), 4)).toEqual([0, 3, 4, 8]);
});

test('slips in successive turns are one moment, and so are those of one solved ending', () => {
  expect(momentsOf(movesLosing([0.1, 0, 0.3, 0, 0.2]), null)).toEqual([2]);
  const ending = [0.5, 0.5, 0, 0, 0.5, 0.5, 0, 0, 0.5];
  expect(momentsOf(movesLosing(ending), null)).toEqual([0, 1, 4, 5, 8]);
  expect(momentsOf(movesLosing(ending, 0), null)).toEqual([5, 8]);
});

test('accuracy halves with each ten points that the average move loses', () => {
  const moves = movesLosing([0, 0.2, 0, 0]);
  expect([1, 2, 3].map((seat) => accuracyOf(moves, seat))).toEqual([100, 50, null]);
});

test('moves in a lost game earn no accuracy', () => {
  const moves = movesLosing([0, 0.2, 0, 0]).with(3, {
    seat: 2,
    loss: 0,
    before: { value: 'loss' },
  });
  expect(accuracyOf(moves, 2)).toBe(25);
});
