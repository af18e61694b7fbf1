import { newGame, seededRandom } from '@inarow/engine';
import { describe, expect, test } from 'vitest';
import { randomOpenings, readOpenings } from './openings.js';

function sample(game, length) {
  const make = randomOpenings(newGame(game), length);
  return Array.from({ length: 40 }, (_, seed) => make(seededRandom(seed)));
}

describe('random openings', () => {
  test.each([
    ['tictactoe', 1],
    ['mnk:size=5,k=4,players=3', 2],
    ['quarto', 4],
    ['ultimate', 4],
    ['gomoku', 4],
  ])('in %s are varied, seeded and %i moves long', (game, length) => {
    const openings = sample(game).map(({ moves }) => moves);
    expect(new Set(openings.map((moves) => moves.length))).toEqual(new Set([length]));
    expect(new Set(openings.map(String)).size).toBeGreaterThan(7);
    expect(sample(game).map(({ moves }) => moves)).toEqual(openings);
  });

  test('keep to the middle of a large board', () => {
    for (const move of sample('gomoku').flatMap(({ moves }) => moves)) {
      expect(move).toMatch(/^[e-k]([5-9]|1[01])$/);
    }
  });

  test.each(['swap', 'swap2'])('under %s are left to the players, unless asked for', (opening) => {
    expect(sample(`gomoku:opening=${opening}`).flatMap(({ moves }) => moves)).toEqual([]);
    expect(sample(`gomoku:opening=${opening}`, 3)[0].details.step).toBe('choose');
  });

  test.each(['pro', 'longpro'])('cover all of %s, and keep away from the edge', (opening) => {
    for (const { moves } of sample(`renju:opening=${opening}`)) {
      expect(moves.join(' ')).toMatch(/^h8( [d-l]([4-9]|1[0-2])){3}$/);
    }
  });

  test('leave no win on the move', () => {
    for (const position of sample('tictactoe', 5)) {
      expect(position.legalMoves.filter((move) => position.play(move).outcome)).toEqual([]);
    }
  });

  test('may be empty, but not as long as the game', () => {
    expect(sample('ultimate', 0)[0].moves).toEqual([]);
    expect(() => sample('tictactoe', 9)).toThrow('ask for fewer');
  });
});

describe('a file of openings', () => {
  const read = (game, text, length) => readOpenings(newGame(game), Buffer.from(text), length);

  test('holds records, bare moves, .psq games or offsets from the centre', () => {
    expect(read('tictactoe', '[Game "mnk"] b2 a1\n[Game "mnk"] c3')).toEqual([
      ['b2', 'a1'],
      ['c3'],
    ]);
    expect(read('tictactoe', 'b2 a1 *\nc3 *')).toEqual([['b2', 'a1'], ['c3']]);
    expect(read('gomoku', 'Piskvorky 15x15, 11:11, 0\n8,8,0\n')).toEqual([['h8']]);
    expect(read('gomoku', '0,0, 1,-2\r\n\r\n-7,7\r\n')).toEqual([['h8', 'i10'], ['a1']]);
  });

  test.each([
    ['run together', 'h8i7g6\nj11k11j9\n'],
    ['with spaces', '# balanced\nh8 i7 g6\n\nJ11, K11, J9\n'],
    ['numbered', '1. h8 i7 2. g6\n1. j11 k11\n2. j9'],
    ['as offsets with any spacing', '0,0, 1 , 1, -1,2\n2,-3,3,-3,2,-1\n'],
    ['as SGF', '(;B[hh];W[ii];B[gj])(;B[je];W[ke];B[jg])'],
  ])('may be spelled %s', (_, text) => {
    expect(read('gomoku', text).map(String)).toEqual(['h8,i7,g6', 'j11,k11,j9']);
  });

  test.each(['swap', 'swap2'])('of plain stones gives %s its first three', (opening) => {
    const [game, list] = [`renju:opening=${opening}`, 'h8i7g6f5\nj11k11j9\n'];
    expect(read(game, list, 3).map(String)).toEqual(['h8,i7,g6', 'j11,k11,j9']);
    expect(() => read(game, list)).toThrow(/^line 1: move 4.* --opening-moves 3$/);
    expect(read(game, 'h8 i7 g6 black f5')).toEqual([['h8', 'i7', 'g6', 'black', 'f5']]);
  });

  test('may start from a set-up position, which an opening rule cannot', () => {
    const board = 'xx.../...../...../...../.....,turn=2';
    const record = `[Format "2"]\n[Game "gomoku:size=5"]\n[Board "${board}"]\nc5 c3 *`;
    expect(read('renju:size=5', record, 1)).toEqual([{ board, moves: ['c5'] }]);
    expect(() => read('gomoku:size=5,opening=swap', record)).toThrow(/^opening 1 /);
  });

  test('may hold whole games, if only their first moves are taken', () => {
    const game = 'a1 b1 a2 b2 a3';
    expect(read('tictactoe', game, 2)).toEqual([['a1', 'b1']]);
    expect(() => read('tictactoe', game)).toThrow('opening 1 is a finished game');
  });

  test("may name another rule, if its stones can be played under the match's", () => {
    const psq = 'Piskvorky 15x15, 11:11, 0\n8,8,0\n9,8,0\n8,7,5\na.exe\nb.exe\n-1\n1,Standard\n';
    expect(read('gomoku', psq, 2)).toEqual([['h8', 'i8']]);
    const doubleThree = '[Game "gomoku"]\nf8 a1 g8 a3 h9 a5 h10 a7 h8';
    expect(() => read('renju', doubleThree)).toThrow(/opening 1 cannot be played .* forbidden/);
  });

  test.each([
    ['\n', 'it holds no openings'],
    ['[Game "quarto"]', 'opening 1 is for quarto'],
    ['0,0\n0,0, 8,0', 'line 2: cannot play 8,0: it is off the board'],
    ['0,0, 0,0', 'line 1: move 2, "h8": h8 is taken'],
  ])('is refused for %j', (text, message) => {
    expect(() => read('gomoku', text)).toThrow(message);
  });
});
