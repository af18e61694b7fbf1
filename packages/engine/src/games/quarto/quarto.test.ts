import { describe, expect, test } from 'vitest';
import { findPosition } from '../../../test/random-games.js';
import { after } from '../../testing.js';

const fourTall = (squares) =>
  ['TWCH', 'TBQD', 'TWQD', 'TBCH']
    .map((piece, at) => `${piece} ${squares.split(' ')[at]}`)
    .join(' ');

test('seat 1 gives, then each seat places and gives', () => {
  const turns = ['', 'TBQD', 'TBQD a1', 'TBQD a1 SWCH'].map((moves) => after('quarto', moves).turn);
  expect(turns).toEqual([1, 2, 2, 1]);
});

test.each(['a1 b1 c1 d1', 'b1 b2 b3 b4', 'a1 b2 c3 d4', 'a4 b3 c2 d1'])('%s is a line', (line) => {
  const end = after('quarto', fourTall(line));
  expect([end.outcome, end.details.shared]).toEqual([{ winner: 1 }, [['tall']]]);
  expect(end.winningLines[0].toSorted()).toEqual(line.split(' '));
});

test('four pieces that all lack an attribute share it', () => {
  const end = after('quarto', 'SWCH a1 SBQD b1 SWQD c1 SBCH d1');
  expect([end.outcome, end.details.shared]).toEqual([{ winner: 1 }, [['short']]]);
});

test('a 2x2 block counts only with blocks=on', () => {
  expect(after('quarto', fourTall('b2 c2 b3 c3')).outcome).toBeNull();
  expect(after('quarto:blocks=on', fourTall('b2 c2 b3 c3')).outcome).toEqual({ winner: 1 });
});

test.each([
  ['TBQD a1', 'TBQD', 'TBQD is already on the board'],
  ['TBQD a1', 'b2', 'you must give a piece now, such as SWCH'],
  ['TBQD', 'SWCH', 'you must place TBQD on a square first'],
  ['TBQD a1 SWCH', 'a1', 'a1 is taken'],
])('after %s, %s is refused', (moves, move, message) => {
  expect(after('quarto', moves).tryPlay(move).error.message).toBe(message);
});

test('the 16th placement ends the game with nothing to give', () => {
  const end = findPosition('quarto', ({ moves }) => moves.length === 32);
  expect([end.outcome === null, end.legalMoves, end.details.tray]).toEqual([false, [], []]);
});

test('pieces are read by number, or by their letters in any order', () => {
  expect(after('quarto', '13 0 dqbt 15').moves).toEqual(['TBCD', 'a4', 'TBQD', 'd1']);
});

describe('call=manual', () => {
  const made = after('quarto:call=manual', fourTall('a1 b1 c1 d1'));

  test('the placer may call instead of giving', () => {
    expect([made.outcome, made.play('quarto').outcome]).toEqual([null, { winner: 1 }]);
  });

  test('if they give, the opponent may call instead of placing', () => {
    expect(made.play('SWCH').play('quarto').outcome).toEqual({ winner: 2 });
  });

  test('after that the line is dead, and a false call costs nothing', () => {
    const later = made.play('SWCH').play('a4');
    expect(later.tryPlay('quarto').error.message).toBe('there is no Quarto to call');
    expect(later.turn).toBe(2);
  });

  test('a line made by the 16th piece is called for the placer', () => {
    const end = findPosition('quarto', (at) => at.moves.length === 32 && at.outcome.winner);
    expect(after('quarto:call=manual', end.moves).outcome).toEqual({ winner: end.previous.turn });
  });
});
