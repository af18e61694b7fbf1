import { after } from '@inarow/engine/testing';
import { expect, test } from 'vitest';
import { randomGame } from '../../../../test/positions.js';
import { randomSetUps } from '../../../../test/set-ups.js';
import { Budget } from '../../../search/budget.js';
import { layoutOf, marksIn, squaresPlayed } from '../boards/layout.js';
import { MERIT_SCALE, SCORE_SCALE } from '../evaluation/scores.js';
import { PatternSearch } from '../two-seats/pattern-search.js';
import { networkFor } from './load.js';
import { headIndex } from './network.js';
import {
  CHANNELS,
  HALVES,
  HEAD_SIZE,
  HIDDEN,
  POLICY_LAYER,
  SIGHT,
  UNIT,
  VALUE_LAYER,
} from './sizes.js';

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];
const sumOf = (numbers) => numbers.reduce((sum, each) => sum + each, 0);
const listOf = (length, item) => Array.from({ length }, (_, at) => item(at));

/** The network in plain arithmetic, from the engine's board. The mover's stones count as Black's. */
function plainly({ table, heads }, position) {
  const { board, turn } = position;
  function halfOf(row, column, down, across) {
    let half = 0;
    for (let away = 1; away <= SIGHT; away++) {
      const cell = board[row + down * away]?.[column + across * away];
      if (cell === undefined) break;
      half += (cell === null ? 1 : cell === turn ? 2 : 3) * 3 ** (away - 1);
    }
    return half;
  }
  const squares = position.game.squares.flat().map(({ row, column }) => {
    const rows = DIRECTIONS.map(
      ([down, across]) =>
        halfOf(row, column, down, across) * HALVES + halfOf(row, column, -down, -across),
    );
    const sum = (channel) => sumOf(rows.map((at) => table[at * CHANNELS + channel])) / UNIT;
    return listOf(CHANNELS, (channel) =>
      board[row][column] ? 0 : Math.min(2, Math.max(0, sum(channel))) ** 2,
    );
  });
  const head = heads.subarray(headIndex(layoutOf(position).rule, turn - 1) * HEAD_SIZE);
  const layer = (start, inputs, outputs) =>
    listOf(outputs, (to) =>
      sumOf([1, ...inputs].map((input, from) => input * head[start + from * outputs + to])),
    );
  const pool = listOf(
    CHANNELS,
    (channel) => Math.sqrt(1 + sumOf(squares.map((each) => each[channel]))) - 1,
  );
  const hidden = layer(0, pool, HIDDEN).map((unit) => Math.max(0, unit));
  const policy = layer(POLICY_LAYER, hidden, CHANNELS);
  return {
    value: head[VALUE_LAYER] + sumOf(hidden.map((unit, at) => unit * head[VALUE_LAYER + 4 + at])),
    merits: squares.map((each) => sumOf(each.map((active, at) => active * policy[at]))),
  };
}

const searchOf = async (position) =>
  PatternSearch.open(
    layoutOf(position),
    marksIn(position),
    new Budget({ nodes: 1 }),
    await networkFor(position.game),
  );

test.each(['gomoku', 'renju', 'gomoku:size=20x9,rule=standard'])(
  'in %s, the search values positions and moves as the plain network does, but for rounding',
  async (game) => {
    const positions = [randomGame, randomSetUps].flatMap((make) => make(game, 1).slice(0, 24));
    const network = await networkFor(positions[0].game);
    for (const position of positions.filter((_, at) => at % 3 === 0)) {
      const search = await searchOf(position);
      const { value, merits } = plainly(network, position);
      expect(Math.abs(search.core.evaluate() / SCORE_SCALE - value)).toBeLessThan(0.15);
      const errors = search.merits().map((merit, at) => Math.abs(merit / MERIT_SCALE - merits[at]));
      expect(Math.max(...errors)).toBeLessThan(0.3);
      search.close();
    }
  },
);

test('a position has the same values however the search came to it', async () => {
  const positions = randomGame('gomoku', 2).slice(0, 40);
  const walker = await searchOf(positions.at(-1));
  walker.merits();
  for (const position of positions.toReversed()) {
    const fresh = await searchOf(position);
    for (const detour of [0, 112, 224].filter((at) => !squaresPlayed(position).includes(at))) {
      for (const { core } of [walker, fresh]) core.play(detour);
      // Asking for merits makes the move in the network, and asking for a value only looks ahead.
      fresh.merits();
      expect(walker.core.evaluate()).toBe(fresh.core.evaluate());
      for (const { core } of [walker, fresh]) core.undo();
    }
    expect([walker.core.evaluate(), walker.merits()]).toEqual([
      fresh.core.evaluate(),
      fresh.merits(),
    ]);
    fresh.close();
    if (position.previous) walker.core.undo();
  }
});

test('it knows a strong position from a weak one, and the move that presses', async () => {
  const valueAfter = async (moves) => (await searchOf(after('gomoku', moves))).core.evaluate();
  expect(await valueAfter('h8 a1 i8 o1 h9 a15')).toBeGreaterThan(SCORE_SCALE);
  expect(await valueAfter('a1 h8 o1 i8 a15 h9')).toBeLessThan(-SCORE_SCALE);
  const position = after('gomoku', 'h8 a1 i8 o1 j9 a15 j10 o15');
  const merits = (await searchOf(position)).merits();
  const [fork, idle] = ['j8', 'c3'].map(
    (square) => merits[layoutOf(position).names.indexOf(square)],
  );
  expect(fork - idle).toBeGreaterThan(3 * MERIT_SCALE);
});

test.each(['mnk:size=15,k=6', 'gomoku:players=3', 'gomoku:rule=caro', 'gomoku:size=20x7'])(
  '%s is left to the weights of patterns',
  async (game) => expect(await networkFor(after(game, '').game)).toBeUndefined(),
);
