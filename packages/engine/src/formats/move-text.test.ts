import { describe, expect, test } from 'vitest';
import { BEFORE_A_FOUL, movesIn, read } from '../../test/reading.js';
import { readRecords } from '../index.js';

const gomoku = { game: 'gomoku' };

test.each([
  ...[
    ', ',
    ';',
    '-',
    ' - ',
    '–',
    ' — ',
    '->',
    ' → ',
    '=>',
    '/',
    '|',
    '\t',
    '\n',
    '.',
    '. ',
    ':',
    '_',
    '+',
    '·',
    '、',
    '，',
    '；',
    '。',
    '\u3000',
    '\u200b',
    '',
  ].map((gap) => ['h8', 'i9', 'j10', 'g7'].join(gap)),
  'Ｈ８ ｉ９　ｊ１０ ｇ７',
  '１．ｈ８　ｉ９\n２．ｊ１０　ｇ７',
  'Н8 і9 j10 g7',
  'h٨ i٩ j١٠ g٧',
  '①h8②i9③j10④g7',
  '1) h8 2) i9 3) j10 4) g7',
  '1: h8\n2: i9\n3: j10\n4: g7',
  '1、h8 2、i9 3、j10 4、g7',
  '1.h8 1...i9 2.j10 2...g7',
  '1 h8 i9\n2 j10 g7',
  '1-h8 2-i9 3-j10 4-g7',
  'h8(1) i9(2) j10(3) g7(4)',
  '#1 h8 #2 i9 #3 j10 #4 g7',
  'move,black,white\n1,h8,i9\n2,j10,g7',
  'h8! i9?! j10 $1 g7+',
  'B h8 W i9 B j10 W g7',
  'Black: h8\nWhite: i9\nBlack: j10\nWhite: g7',
  '黑H8 白I9 黑J10 白G7',
  'H-8, I-9, J-10, G-7',
  'h 8 i 9 j 10 g 7',
  '(h8) (i9) (j10) (g7)',
  '["h8", "i9", "j10", "g7"]',
  '[h8, i9, j10, g7]',
  '“h8 i9 j10 g7”',
  '- h8\n- i9\n- j10\n- g7',
  '* h8\n* i9\n* j10\n* g7',
  '```\nh8 i9 j10 g7\n```',
  'Moves: h8-i9-j10-g7',
  'Moves:h8i9j10g7',
  '1. h8i9\n2. j10g7',
  'h8 i9 j10 g7 *',
  'h8 i9 j10 g7 # level',
  '113 99 85 127',
])('%j is read', (text) => {
  expect(movesIn(text, gomoku)).toEqual(['h8 i9 j10 g7']);
});

test('the moves of a record are forgiven the same', () => {
  expect(movesIn('[Game "gomoku"]\n１．ｈ８－ｉ９?!')).toEqual(['h8 i9']);
  expect(movesIn('[Game "quarto"] 1 a1 2 b2')).toEqual(['SWCD a1 SWQH b2']);
});

test.each([
  ['Black: h8 j10\nWhite: i9 g7', '"Black"'],
  ['h8 i9 (j10', 'the variation "(" is never closed'],
  ['h8 i9) j10', '")" closes no variation'],
  ['h8 35\ni9 120', '"35" stands among named squares'],
  ['h8 i9 h8', 'move 3, "h8": h8 is taken'],
  ['h8 i9 j10 1-0 resigns', '"resigns"'],
])('%j is refused', (text, message) => {
  expect(() => read(text, gomoku)).toThrow(message);
});

test('a game that ends on a forbidden point, or by its result on a taken one, is a forfeit', () => {
  for (const text of [
    `${BEFORE_A_FOUL} h8`,
    `${BEFORE_A_FOUL} h8 0-1`,
    `${BEFORE_A_FOUL} a1 0-1`,
  ]) {
    expect(read(text, { game: 'renju' })).toMatchObject([{ result: 2, termination: 'forfeit' }]);
  }
  for (const text of [`${BEFORE_A_FOUL} h8 1-0`, `${BEFORE_A_FOUL} h8 b2`]) {
    expect(() => read(text, { game: 'renju' })).toThrow('double three');
  }
});

describe('pairs of numbers', () => {
  test.each([
    '7,8\n9,6\n10,5',
    '7,8 9,6 10,5',
    '(7, 8), (9, 6), (10, 5)',
    '[[7,8],[9,6],[10,5]]',
    '7 8\n9 6\n10 5',
    '7;8\n9;6\n10;5',
    '7-8 9-6 10-5',
    '7,8,9,6,10,5',
    '1. 7,8\n2. 9,6\n3. 10,5',
    '1) 7,8 2) 9,6 3) 10,5',
    'x,y\n7,8\n9,6\n10,5',
    '７，８　９，６　１０，５',
    '[Game "gomoku"] 7,8 9,6 10,5',
  ])('%j needs a notation', (text) => {
    expect(readRecords(text, gomoku).error).toMatchObject({
      code: 'bad-record',
      settledBy: ['notation'],
    });
    expect(movesIn(text, { ...gomoku, notation: 'xy' })).toEqual(['h7 j9 k10']);
    expect(movesIn(text, { ...gomoku, notation: 'row-col' })).toEqual(['i8 g6 f5']);
  });

  test('may also be numbered squares, if the user says so or they cannot be pairs', () => {
    expect(movesIn('7,8\n9,6', { ...gomoku, notation: 'numbers' })).toEqual(['g15 h15 i15 f15']);
    expect(movesIn('5,1\n9,7', { game: 'tictactoe' })).toEqual(['b2 a3 c1 a1']);
  });

  test('are CodinGame’s in Ultimate', () => {
    const text = '4 4\n3 3\n0 1\n';
    expect(readRecords(text).error.settledBy).toEqual(['game', 'notation']);
    expect(movesIn(text, { game: 'ultimate', notation: 'row-col' })).toEqual(['e5 d6 b9']);
  });

  test('are offsets, an opening a line, if one is negative', () => {
    expect(movesIn('0,0, 1,1, −1,2\n2,-3,3,-3', gomoku)).toEqual(['h8 i7 g6', 'j11 k11']);
  });

  test.each([
    ['7,8\n9,15', 'line 2: cannot play 9,15: it is off the board'],
    ['7,8\n9,6-', 'line 2: "9,6-" is not pairs of whole numbers'],
    ['7,8\n9,(6)', 'is not pairs of whole numbers'],
    ['#N/A,8\n9,6', 'line 1: '],
    ['7,8\n9', 'line 2: "9" ends in half a pair'],
  ])('%j is refused', (text, message) => {
    expect(() => read(text, { ...gomoku, notation: 'xy' })).toThrow(message);
  });
});

describe('bare moves on several lines', () => {
  test.each([
    'h8i9j8\nh8d4',
    'h8 i9 j8\nh8 d4',
    '1. h8 i9 2. j8\n1. h8 d4',
    '1. h8i9j8\n2. h8d4',
    'h8 i9\nj8 *\nh8\nd4 *',
  ])('are several games in %j', (text) => {
    expect(movesIn(text, gomoku)).toEqual(['h8 i9 j8', 'h8 d4']);
  });

  test('are one game with a warning, if they could be either', () => {
    const text = 'h8 i9 j8\nc3 d4';
    expect(read(text, gomoku)[0].warnings).toMatchObject([{ settledBy: ['split'] }]);
    expect(read(text, { ...gomoku, split: 'none' })[0].warnings).toBeUndefined();
    expect(movesIn(text, { ...gomoku, split: 'lines' })).toEqual(['h8 i9 j8', 'c3 d4']);
    expect(movesIn('h8i9j8\nc3d4', { ...gomoku, split: 'none' })).toEqual(['h8 i9 j8 c3 d4']);
  });

  test('are refused if a repeated point may be a slip', () => {
    const { error } = readRecords('h8 i9 j8\nc3 i9 e3', gomoku);
    expect([error.message, error.settledBy]).toEqual([
      expect.stringMatching(/^line 2: .*i9 is taken/),
      ['split'],
    ]);
  });

  test('have a limit', () => {
    expect(readRecords(`${'h8 '.repeat(300_000)}\n`.repeat(5), gomoku).error.code).toBe(
      'too-large',
    );
  });
});

test('a table of moves in columns is refused, and not played across', () => {
  expect(() => read('1. h8   3. j10\n2. i9   4. g7', gomoku)).toThrow(
    'line 2: move number 2 comes after 3',
  );
});
