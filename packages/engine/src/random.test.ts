import { expect, test } from 'vitest';
import { deriveSeed, seededRandom } from './random.js';
import { after } from './testing.js';

const draw = (seed) => Array.from({ length: 3 }, seededRandom(seed));

test('a seed decides the numbers, with all of its bits', () => {
  expect(draw(1)).toEqual(draw(1));
  expect(new Set([0, 1, -1, 2 ** 32 + 1].flatMap(draw)).size).toBe(12);
});

test('derived seeds differ from their siblings and cousins', () => {
  const seeds = [0, 1, 2].flatMap((seed) =>
    [0, 1, 2].flatMap((round) => [0, 1, 2].map((move) => deriveSeed(seed, round, move))),
  );
  expect(new Set(seeds).size).toBe(27);
});

test.each([
  ['tictactoe', 'b2 a1'],
  ['ultimate:won=closed', '42 24 41 14 40 04'],
  ['quarto', 'TBQD a1'],
])('a random move in %s is drawn evenly', (spec, moves) => {
  const position = after(spec, moves);
  const random = seededRandom(1);
  const counts = new Map(position.legalMoves.map((move) => [move, 0]));
  for (let drawn = 0; drawn < position.legalMoves.length * 1000; drawn++) {
    const move = position.randomMove(random);
    counts.set(move, counts.get(move) + 1);
  }
  expect([...counts.values()].filter((count) => !(Math.abs(count - 1000) < 130))).toEqual([]);
});
