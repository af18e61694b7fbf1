import { after } from '@inarow/engine/testing';
import { describe, expect, test } from 'vitest';
import { verdictOfPosition } from '../../../../test/plain-minimax.js';
import { endgame, finish, randomGame } from '../../../../test/positions.js';
import { Budget } from '../../../search/budget.js';
import { layoutOf, marksIn } from '../boards/layout.js';
import { proverOf } from '../search/proofs.js';
import { RunBoard } from '../boards/run-board.js';
import { NO_WIN, PLY, PROVEN, WIN } from '../evaluation/scores.js';
import { networkFor } from '../network/load.js';
import { PatternSearch } from './pattern-search.js';

function ask(position, question, network) {
  const budget = new Budget({ nodes: 50_000 });
  const search = PatternSearch.open(layoutOf(position), marksIn(position), budget, network);
  const answer = finish(question(search));
  search.close();
  return answer;
}

function forcesWin(position, seat, turns) {
  const board = new RunBoard(layoutOf(position), marksIn(position));
  return finish(proverOf(board, new Budget({ nodes: 30_000 })).winsAfter([], seat, turns));
}

test.each([
  'mnk:size=4,k=3',
  'mnk:size=5,k=4',
  'mnk:size=7x3,k=4',
  'mnk:size=4,k=3,players=3',
  'mnk:size=5x4,k=3,players=4',
])('in %s the prover finds the wins that plain minimax does, and no shorter', (game) => {
  let wins = 0;
  for (let seed = 0; seed < 25; seed++) {
    const position = endgame(game, seed);
    const { value, winIn, lossIn } = verdictOfPosition(position);
    const seats = Array.from({ length: position.game.seats }, (_, seat) => seat);
    const winners = seats.filter((seat) => forcesWin(position, seat, Infinity));
    const values = winners.map((seat) => (seat + 1 === position.turn ? 'win' : 'loss'));
    expect(values).toEqual(value === 'win' || value === 'loss' ? [value] : []);
    for (const seat of winners) {
      const turns = winIn ?? lossIn;
      expect([turns - 1, turns].map((most) => forcesWin(position, seat, most))).toEqual([
        false,
        true,
      ]);
      wins++;
    }
  }
  expect(wins).toBeGreaterThan(0);
});

describe.each([
  'size=5,k=4',
  'size=6,k=4',
  'size=8,k=5',
  'size=9,k=6',
  'size=6,k=4,rule=standard',
  'size=8,k=5,rule=standard',
  'size=8,k=5,rule=renju',
  'size=8,k=5,rule=caro',
  'size=9,k=5',
  'size=9,k=5,rule=renju',
])('in %s', async (options) => {
  const positions = [1, 2, 3, 4, 5].flatMap((seed) => randomGame(`mnk:${options}`, seed));
  const network = await networkFor(positions[0].game);

  test('the prover confirms each win by threats', () => {
    const lengths = positions.map((position) => {
      const length = ask(position, (search) => search.byThrees(2, Infinity), network);
      if (length === NO_WIN) return length;
      const confirmed = forcesWin(position, position.turn - 1, (length + 1) / 2);
      expect(confirmed, `${position.moves}`).not.toBe(false);
      return confirmed ? length : NO_WIN;
    });
    expect(Math.max(...lengths)).toBeGreaterThanOrEqual(7);
  });

  test('the prover confirms each win and loss of the pattern search', () => {
    const winners = positions.map((position) => {
      const score = ask(position, (search) => search.score(-WIN, WIN, 3 * PLY, 0), network);
      if (Math.abs(score) < PROVEN) return null;
      const winner = (position.turn - 1) ^ (score > 0 ? 0 : 1);
      const confirmed = forcesWin(position, winner, (WIN - Math.abs(score) + 1) >> 1);
      expect(confirmed, `${position.moves}`).not.toBe(false);
      return confirmed && (score > 0 ? 'mover' : 'waiter');
    });
    expect(winners).toEqual(expect.arrayContaining(['mover', 'waiter']));
  });
});

test('a double three wins, unless a four in reply gains the time to stop both', () => {
  const lengthAfter = (moves) =>
    ask(after('gomoku', moves), (search) => search.byThrees(1, Infinity));
  // h8 makes f8 g8 h8 and h6 h7 h8. With i12, the answer i8 stops the first and makes a four.
  expect(lengthAfter('f8 a1 g8 a15 h6 i10 h7 i11 i13 o1')).toBe(5);
  expect(lengthAfter('f8 a1 g8 a15 h6 i10 h7 i11 i13 i12')).toBe(NO_WIN);
});
