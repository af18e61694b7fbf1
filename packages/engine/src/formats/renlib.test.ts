import { expect, test } from 'vitest';
import { library, movesText, read, warningsOf } from '../../test/reading.js';
import { streamRecords } from '../index.js';

const one = (nodes, options?) => read(library(nodes), options)[0];
const withComment = (text) => one(`\x78\x48${text}${'\0'.repeat(2 - (text.length % 2))}`);

test.each([
  ['one line', '\x78\0\x69\0\x01\0\xef\x40', 'h8 i9 a15 o1'],
  ['an empty root', '\0\0\x78\x40', 'h8'],
  ['a root that claims a sibling', '\0\x80\x78\x40', 'h8'],
  ['no moves', '\0\x40', ''],
  ['a line ending after it', '\x78\x40\r\n', 'h8'],
  ['siblings', '\x78\0\x69\xc0\x79\xc0\x68\x40', 'h8 i9 (i8) (h9)'],
  ['nested forks', '\x78\x80\x69\xc0\x79\0\x01\xc0\x02\x40\x01\x40', 'h8 (a15) i9 (i8 a15 (b15))'],
  [
    'comments',
    '\0\x08ab\0\0\x78\x08Title\bOne\r\ntwo\0\0\x69\x48\bc\0\0',
    '{ab} h8 {Title One two} i9 {c}',
  ],
  ['an old comment', '\x78\x20ol\xe4\0\x69\x40', 'h8 {old} i9'],
  ['a label', '\x78\x09\0\x01why\0A\0\x69\x40', 'h8 {A} {why} i9'],
])('a library with %s', (_, nodes, moves) => {
  const record = one(nodes);
  expect([movesText(record), record.warnings]).toEqual([moves, undefined]);
});

test('the oldest libraries have no header, and are known by their name', async () => {
  const records = [];
  const chunks = [0x78, 0, 0x69, 0x40].map((byte) => Uint8Array.of(byte));
  for await (const record of streamRecords(chunks, { name: 'OLD.LIB' })) records.push(record);
  expect(records.map(movesText)).toEqual(['h8 i9']);
});

test('the rule is the reader’s', () => {
  expect(one('\x78\x40', { game: 'renju' }).position.game.options.rule).toBe('renju');
});

test.each([
  ['\x78\0\0\x80\x01\x40\x69\x40', 'h8 i9', '1 variation was cut short at a pass'],
  ['\x78\0\x78\xc0\x69\x40', 'h8 i9', 'cannot be played (move 2, "h8": h8 is taken)'],
  ['\x78\0\x01\xc3\0\x01a\0\x69\x40', 'h8 i9', '1 label was left out'],
  ['\x78\x50', 'h8', '1 bookmark was left out'],
  ['\x78\0\x69\xc0', 'h8 i9', 'ends before its last variations'],
  ['\x78\x40\x69\x40', 'h8', 'what follows the last move was left out'],
])('what %j loses is said', (nodes, moves, warning) => {
  const record = one(nodes);
  expect(movesText(record)).toBe(moves);
  expect(warningsOf(record)).toContain(warning);
});

test.each([
  ['\xe9\xbb\x91\xe8\x83\x9c', '黑胜', ''],
  ['Svart \xe4r f\xf6rlorad, J\xe4\xe4skel\xe4inen', 'Svart är förlorad, Jääskeläinen', ''],
  ['\xba\xda\xca\xa4', '黑胜', 'gbk'],
  ['\xba\xda', '黑', 'gbk'],
  ['\xd7\xb8\xf0\xed\xfb\xe5 \xe2\xfb\xe8\xe3\xf0\xe0\xeb\xe8', 'Чёрные выиграли', 'windows-1251'],
  ['\x8d\x95\x82\xcc\x8f\x9f\x82\xbf', '黒の勝ち', 'shift_jis'],
  ['\xb6\xc2\xa5\xb2\xb3\xd3\xa1\x41\xa5\xd5\xb1\xd1', '黑必勝，白敗', 'big5'],
])('the comment %j is %s', (bytes, text, encoding) => {
  const record = withComment(bytes);
  expect(record.comments).toEqual([{ after: 1, text }]);
  expect(warningsOf(record).split('read as ')[1] ?? '').toBe(encoding);
});

test.each([
  [library('').subarray(0, 12), 'it ends inside its header'],
  [library('\x78\0\xf1\x40'), 'the point at byte 22 is off the board'],
  [library('\x78\x48text'), 'the text at byte 22 never ends'],
  [library('').fill(4, 8, 9), 'has version 4'],
])('a damaged library is refused: %#', (bytes, message) => {
  expect(() => read(bytes)).toThrow(message);
});
