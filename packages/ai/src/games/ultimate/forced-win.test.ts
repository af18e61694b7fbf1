import { newGame, playGame } from '@inarow/engine';
import { after } from '@inarow/engine/testing';
import { expect, test } from 'vitest';
import { createBot } from '../../index.js';
import { forcedWinMove } from './forced-win.js';
import { movesOf, readMove, writeMove } from './notation.js';

test('seat 1 wins against every defence, in 29 to 43 moves', () => {
  const known = new Map();
  const lengths = new Set();
  const start = newGame('ultimate:won=open');
  const { rules } = start.game;

  /** The number of games from a position with seat 1 to move. All of them must be won. */
  function gamesFrom(before, moves) {
    const move = writeMove(forcedWinMove(moves));
    const legal = rules.legalMoves(before).find((each) => rules.moveName(each) === move);
    if (legal === undefined) throw new Error(`${move} is illegal after ${moves.map(writeMove)}`);
    const state = rules.copy(before);
    rules.apply(state, legal);
    if (rules.outcome(state) === 1) {
      lengths.add(moves.length + 1);
      return 1;
    }
    // Besides the board, the strategy remembers only the move that filled the centre.
    const key = `${state} ${moves[15]}`;
    if (!known.has(key)) {
      const games = rules.legalMoves(state).map((reply) => {
        const next = rules.copy(state);
        rules.apply(next, reply);
        if (rules.outcome(next) !== rules.outcome(before)) throw new Error('seat 1 did not win');
        return gamesFrom(next, [...moves, readMove(move), readMove(rules.moveName(reply))]);
      });
      known.set(
        key,
        games.reduce((sum, each) => sum + each),
      );
    }
    return known.get(key);
  }

  expect(gamesFrom(start.copyState(), [])).toBe(602_430_151_680);
  expect([Math.min(...lengths), Math.max(...lengths)]).toEqual([29, 43]);
});

test('it is not offered to seat 2, nor once seat 1 has left it', () => {
  for (const moves of ['e5', 'd4 a1', 'e5 d6 a9 b8']) {
    expect(forcedWinMove(movesOf(after('ultimate', moves)))).toBeNull();
  }
});

test.each(['none', 'boards'])('max plays it with tiebreak=%s, in no time', async (tiebreak) => {
  const end = await playGame({
    position: newGame(`ultimate:tiebreak=${tiebreak}`),
    players: [createBot('max', { seed: 1, time: 1 }), createBot('hard', { seed: 1 })],
  });
  expect(end.outcome).toEqual({ winner: 1 });
  expect(end.moves.length).toBeLessThanOrEqual(43);
});

test.each([
  ['hard', 'ultimate'],
  ['medium', 'ultimate'],
  ['max', 'ultimate:won=closed'],
])('%s does not play it in %s', async (level, game) => {
  const end = await playGame({
    position: newGame(game),
    players: [createBot(level, { seed: 1, time: 5 }), createBot('medium', { seed: 1 })],
  });
  expect(forcedWinMove(movesOf(end).slice(0, 18))).toBeNull();
});
