import { seededRandom } from '@inarow/engine';
import { after } from '@inarow/engine/testing';
import { expect, test } from 'vitest';
import { verdictOfMove, verdictOfPosition } from '../../test/plain-minimax.js';
import { endgame, finish, GAMES, start } from '../../test/positions.js';
import { Budget } from '../search/budget.js';
import { generalLevel } from './levels.js';

// The general levels alone, which a specialist otherwise stands in front of.
function choose(level, position, seed = 1) {
  const strategy = generalLevel(position.game, level);
  const budget = new Budget({ nodes: strategy.nodes });
  return finish(strategy.choose({ position, random: seededRandom(seed), budget }));
}

test.each(GAMES)('in %s, hard finds the shortest win of an endgame', (game) => {
  for (let seed = 0; seed < 10; seed++) {
    const position = endgame(game, seed, 1000);
    const verdict = verdictOfPosition(position);
    const move = choose('hard', position, seed);
    expect(position.legalMoves).toContain(move);
    if (verdict.value === 'win') expect(verdictOfMove(position, move)).toEqual(verdict);
  }
});

test('on a wide board, hard stops an open three and makes an open four', () => {
  expect(['g8', 'k8']).toContain(choose('hard', after('gomoku', 'h8 h9 i8 c3 j8')));
  expect(['g8', 'k8']).toContain(choose('hard', after('gomoku', 'h8 h9 i8 c3 j8 c4')));
});

test('only max is limited by time', () => {
  for (const { game } of GAMES.map(start)) {
    const times = ['easy', 'medium', 'hard', 'max'].map((level) => generalLevel(game, level).time);
    expect(times).toEqual([undefined, undefined, undefined, 1000]);
  }
});
