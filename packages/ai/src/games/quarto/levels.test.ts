import { newGame, playGame, seededRandom } from '@inarow/engine';
import { after } from '@inarow/engine/testing';
import { describe, expect, test } from 'vitest';
import { finish } from '../../../test/positions.js';
import { canWin, QUARTOS, quietPosition } from '../../../test/quarto.js';
import { analyse } from '../../analyse.js';
import { createBot } from '../../create-bot.js';
import { Budget } from '../../search/budget.js';
import { LEVELS } from './levels.js';

const choose = (level, position, seed) =>
  createBot(level, { seed }).chooseMove({ position, time: Infinity });

const maxWithin = (nodes, random) => ({
  chooseMove: ({ position }) =>
    finish(LEVELS.max.choose({ position, random, budget: new Budget({ nodes }) })),
});

const verdictIn = ({ value, winIn, lossIn }) => ({ value, winIn, lossIn });

describe.each(QUARTOS)('in %s', (spec) => {
  test.each([
    ['medium', 4],
    ['hard', 7],
    ['max', 8],
  ])('%s keeps the value and the length from %i empty squares', async (level, empties) => {
    for (let seed = 0; seed < 16; seed++) {
      const position = quietPosition(spec, empties, seed, { giving: seed % 2 === 0 });
      const { moves } = await analyse({ position, time: Infinity });
      const chosen = await choose(level, position, seed);
      expect(verdictIn(moves.find(({ move }) => move === chosen))).toEqual(verdictIn(moves[0]));
    }
  });
});

test('in a drawn position, max leaves the largest share of replies that lose', async () => {
  /** Of the turns that do not hand over a win. */
  async function shareLost(given) {
    const replies = given.legalMoves
      .map((square) => given.play(square))
      .flatMap((placed) => placed.legalMoves.map((piece) => placed.play(piece)))
      .filter((reply) => !canWin(reply));
    const analyses = replies.map((position) => analyse({ position, time: Infinity, lines: 1 }));
    return (
      (await Promise.all(analyses)).filter(({ value }) => value === 'win').length / replies.length
    );
  }
  let choices = 0;
  for (let seed = 0; seed < 10; seed++) {
    const position = quietPosition('quarto', 7, seed, { giving: true });
    const { value, moves } = await analyse({ position, time: Infinity });
    if (value !== 'draw') continue;
    const draws = moves.filter((rated) => rated.value === 'draw');
    const shares = await Promise.all(draws.map(({ move }) => shareLost(position.play(move))));
    expect(await shareLost(position.play(await choose('max', position, seed)))).toBe(
      Math.max(...shares),
    );
    if (new Set(shares).size > 1) choices++;
  }
  expect(choices).toBeGreaterThan(2);
});

test('max takes no risk at the first danger', async () => {
  const random = seededRandom(1);
  let risks = 0;
  for (let seed = 0; seed < 2; seed++) {
    const position = quietPosition('quarto:blocks=on', 12, seed, { giving: true });
    const { moves } = await analyse({ position, nodes: 200_000, seed });
    const given = position.play(maxWithin(1_000_000, random).chooseMove({ position }));
    expect((await analyse({ position: given, time: Infinity, lines: 1 })).value).toBe('draw');
    risks += moves.filter(({ value }) => value === 'loss').length;
  }
  expect(risks).toBeGreaterThan(0);
});

test('easy sometimes overlooks a threat, and more often on a diagonal than in a row', async () => {
  async function slips(moves) {
    const position = after('quarto', moves);
    let count = 0;
    for (let seed = 0; seed < 200; seed++) {
      count += Number(canWin(position.play(await choose('easy', position, seed))));
    }
    return count;
  }
  const [row, diagonal] = [await slips('0 0 3 1 5 2'), await slips('0 0 3 5 5 10')];
  expect(row).toBeGreaterThan(0);
  expect(diagonal).toBeGreaterThan(row);
  expect(diagonal).toBeLessThan(50);
});

test.each([
  ['easy', 'random', 40],
  ['medium', 'easy', 40],
  ['hard', 'medium', 4],
])('%s beats %s', async (stronger, weaker, games) => {
  let score = 0;
  for (let seed = 0; seed < games; seed++) {
    const seat = 1 + (seed % 2);
    const players = [createBot(stronger, { seed }), createBot(weaker, { seed: 100 + seed })];
    if (seat === 2) players.reverse();
    const { winner } = (await playGame({ position: newGame('quarto'), players })).outcome;
    score += winner === null ? 0.5 : Number(winner === seat);
  }
  expect(score / games).toBeGreaterThan(0.65);
});
