import { expect, test } from 'vitest';
import { pairsIn, roundsFor, shownTournament } from './round-robin.js';

const upTo = (length) => Array.from({ length }, (_, at) => at);

test.each(upTo(15).map((at) => at + 2))(
  '%i entrants all meet once, and start evenly often',
  (size) => {
    const rounds = upTo(roundsFor(size)).map((at) => pairsIn(at + 1, size));
    for (const round of rounds) expect(new Set(round.flat()).size).toBe(size - (size % 2));
    const games = rounds.flat();
    const meetings = new Set(games.map((seats) => seats.toSorted().join()));
    expect([games.length, meetings.size]).toEqual(Array(2).fill((size * (size - 1)) / 2));
    const starts = upTo(size).map((index) => games.filter(([first]) => first === index).length);
    expect(Math.max(...starts) - Math.min(...starts)).toBeLessThanOrEqual(1);
  },
);

test('equal points are told apart by the points of those who were beaten', () => {
  const entrants = [...'abcd'].map((id) => ({ id, name: id }));
  const games = [
    [0, 1, 1],
    [0, 2, 2],
    [0, 3, 1],
    [1, 2, 1],
    [1, 3, 1],
    [2, 3, 'none'],
  ].map(([one, other, result]) => ({ seats: [one, other], result, round: 1 }));
  const { table } = shownTournament({ entrants, games });
  expect(
    table.map(({ rank, id, points, tiebreak }) => [rank, id, points, tiebreak].join()),
  ).toEqual(['1,a,2,2', '2,b,2,1', '3,c,1,2', '4,d,0,0']);
});
