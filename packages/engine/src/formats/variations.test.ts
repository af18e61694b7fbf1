import { describe, expect, test } from 'vitest';
import { BEFORE_A_FOUL, library, movesText, read, warningsOf } from '../../test/reading.js';
import { newGame, readRecords, writePsq, writeSgf } from '../index.js';
import { lostInLink, lostInPsq, readMoveList } from '../internal.js';

const gomoku = { game: 'gomoku' };
const STUDY = 'h8! i9 (i8? {slow} g7 (g9!!)) j10';

test.each([
  STUDY,
  `[Game "gomoku"]\n${STUDY}`,
  '1. h8 $1 i9 (1... i8 $2 {slow} 2. g7 (2. g9 $3)) 2. j10 *',
  '1.H8 ! I9\n  ( 1…I8 {slow} $2\n    2.G7\n    ( 2.G9‼ )\n  )\n2.J10',
  'My notes\n\nh8！，i9（{slow} i8？，g7（g9!!））j10+',
  'h8!i9(i8?{slow}g7(g9!!))j10',
  '(;B[hh]TE[1](;W[ig];B[jf])(;W[ih]BM[]C[ slow\n](;B[gi])(;B[gg]TE[2])))',
])('this is the same study: %j', (text) => {
  const records = read(text, gomoku);
  expect(records.map(movesText)).toEqual([STUDY]);
  expect(records[0].warnings).toBeUndefined();
});

test('each game of a list keeps its own variations', () => {
  expect(read('h8 i9 (i8)\nh8 g7 (g8 a1)', { ...gomoku, split: 'lines' }).map(movesText)).toEqual([
    'h8 i9 (i8)',
    'h8 g7 (g8 a1)',
  ]);
});

test('typed moves keep their variations and comments', () => {
  const { warnings, ...record } = readMoveList(newGame('gomoku'), STUDY);
  expect([movesText(record), warnings]).toEqual([STUDY, []]);
});

test.each([
  [
    'h8 i9 (i8 h8 (a1) {x} g7) j10 (a1)',
    'h8 i9 (i8) j10 (a1)',
    '(line 1: move 3, "h8": h8 is taken)',
  ],
  ['h8 (a nice start) i9 (so is this)', 'h8 i9', '2 variations were cut short'],
  ['h8 i9 ((i8) g7) j10', 'h8 i9 (g7) j10', 'no move before it'],
  ['h8 i9 1-0 (resigns)', 'h8 i9', 'after the closing 1-0'],
  ['h8 $14 i9 $1 $2', 'h8 i9!', '2 annotations were left out'],
  [`[Game "renju"] ${BEFORE_A_FOUL} h8?? (a9)`, BEFORE_A_FOUL, 'a move that was not allowed'],
  ['(;B[hh](;W[ig])(;W[ih];B[hh];W[aa]))', 'h8 i9 (i8)', 'h8 is taken'],
  ['(;B[hh](;W[ig])(;B[ih]))', 'h8 i9', 'Black plays i8 out of turn'],
  ['(;B[hh](;W[ig])\n(;W[ih];B[];W[aa]))', 'h8 i9 (i8)', 'at a pass (line 2:'],
  ['(;B[hh](;W[];B[aa])(;W[ig]))', 'h8 i9', 'at a pass'],
  ['(;B[hh](;W[ig])(;W[ih];AE[hh];B[aa]))', 'h8 i9 (i8)', 'a change of the board'],
  ['(;(;AB[aa];W[bb])(;AB[cc];W[dd]))', 'b14', 'starts from another position'],
])('what cannot be held of %j is warned of', (text, moves, warning) => {
  const [record] = read(text, gomoku);
  expect(movesText(record)).toBe(moves);
  expect(warningsOf(record)).toContain(warning);
});

test('the result of a main line that was cut short is left out with it', () => {
  expect(read('(;RE[B+R];B[hh](;W[ig];B[];W[aa])(;W[ih]))')[0].result).toBeNull();
});

test('in format 2, an illegal move in a variation is an error', () => {
  const text = '[Game "gomoku"][FormatVersion "2"]\nh8 i9 (h8)';
  expect(() => read(text)).toThrow('line 2: move 2, "h8": h8 is taken');
});

test('other programs see a study in standard SGF', () => {
  const [record] = read('[Game "tictactoe"][Board "xx./.../..o,turn=2"] c3! {a]} (b2?! c3) a1');
  expect(writeSgf(record).split('\n').slice(1)).toEqual([
    'AB[aa][ba]AW[cc]PL[W]',
    '(;W[ca]TE[1]C[a\\]];B[ac])',
    '(;W[bb]DO[];B[ca]))',
    '',
  ]);
});

test('comments that another program has edited are not cut at their old lengths', () => {
  const comments = (text) => read(`(;C[${text}]XL[1][1])`)[0].comments.map((each) => each.text);
  expect([comments('a\nb'), comments('abc'), comments('a\nbc')]).toEqual([
    ['a', 'b'],
    ['abc'],
    ['a\nbc'],
  ]);
});

test.each([
  'https://example.org/#game=tictactoe&board=x../.o./...,turn=2',
  'See (https://example.org/#game=tictactoe&turn=2&board=x../.o./...).',
  '#board=X..%2F.O.%2F...%2Cturn%3D2&game=tictactoe',
])('a link starts from its diagram: %s', (link) => {
  expect(read(link).map(({ position }) => position.setup)).toEqual(['x../.o./...,turn=2']);
});

describe('a format with one line of moves', () => {
  test('says what it loses', () => {
    const [record] = read(STUDY, gomoku);
    const lost = 'has no place for variations, marks such as "!", comments or clock times';
    expect([lostInPsq(record), lostInLink(record)]).toEqual([
      `a .psq file ${lost}`,
      `a link ${lost}`,
    ]);
    expect(lostInLink(read('h8 i9', gomoku)[0])).toBeNull();
  });

  test('takes set-up stones as moves, if they can take turns', () => {
    const [record] = read('(;AB[aa][bb]AW[cc];W[dd])');
    expect(read(writePsq(record)).map(movesText)).toEqual(['a15 c13 b14 d12']);
    expect(lostInPsq(record)).toContain('set-up stones');
    expect(() => writePsq(read('(;AB[aa][bb]AW[cc];B[dd])')[0])).toThrow('no moves lead to');
  });
});

// The second move of each is illegal, so any other refusal shows that moves were played first.
test.each([
  ['moves', `[Game "gomoku"] h8 h8 ${'a1 '.repeat(249_999)}`, '250000 moves'],
  ['moves on many lines', `[Game "gomoku"] h8 h8\n${'(a1 a2)\n'.repeat(125_000)}`, '250000 moves'],
  ['depth', `[Game "gomoku"] h8 h8 ${'(a1 '.repeat(501)}${')'.repeat(501)}`, '500 deep'],
  ['moves of SGF', `(;B[hh];W[hh]${';B[aa]'.repeat(249_999)})`, '250000 moves'],
  ['depth of SGF', `(;B[hh];W[hh]${'(;B[aa]'.repeat(100_000)}${')'.repeat(100_001)}`, '500 deep'],
  ['moves of a library', library(`\x78\0${'\x78\xc0'.repeat(250_000)}`), '250000 moves'],
  ['depth of a library', library('\x78\0'.repeat(100_000)), '500 deep'],
])('a file past the limit on %s is refused before it is played', (_, input, message) => {
  const { error } = readRecords(input);
  expect([error.code, error.message]).toEqual(['too-large', expect.stringContaining(message)]);
});

test.each([
  `h8 ${'(h8 '.repeat(500)}(a1)${')'.repeat(500)}`.replace('(h8 (a1))', '(a1)'),
  `(;B[hh]${'(;)(;'.repeat(500)}${')'.repeat(501)}`,
])('the greatest depth is read: %#', (text) => {
  expect(read(text, gomoku)[0].position.moves).toEqual(['h8']);
});
