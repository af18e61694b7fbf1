import { expect, test } from 'vitest';
import { readRecords, streamRecords, writeRecord } from '../index.js';

const HEADER = 'Piskvorky 15x15, 11:11, 0';
const FIVE = ['8,8,0', '1,1,5', '9,8,0', '1,2,7', '10,8,0', '1,3,0', '11,8,0', '1,4,9', '12,8,31'];
const FOOTER = ['ALPHA.zip', 'BETA.zip', '-1', '2,Freestyle15_1'];
const psq = (...lines) => `${lines.flat().join('\r\n')}\r\n`;

function read(input, options) {
  const result = readRecords(input, options);
  if (!result.ok) throw result.error;
  return result.value;
}

test('a .psq game is replayed, with its players and its event', () => {
  const [record, ...others] = read(psq(HEADER, FIVE, FOOTER));
  expect(others).toEqual([]);
  expect(record.position.game.spec).toBe('mnk:size=15x15,k=5,players=2');
  expect(record.position.moves.join(' ')).toBe('h8 a15 i8 a14 j8 a13 k8 a12 l8');
  expect(record.tags).toEqual({
    Player1: 'ALPHA.zip',
    Player2: 'BETA.zip',
    Event: 'Freestyle15_1',
  });
  expect(read(writeRecord(record))[0].tags).toEqual(record.tags);
});

test('the winner comes from the board, whatever digit the footer has', () => {
  expect(read(psq(HEADER, FIVE, FOOTER))[0].result).toBe(1);
});

test('x runs along the width of a board that is not square', () => {
  const [{ position }] = read(psq('Piskvorky 20x6, 0:7, 0', '20,1,0', '1,6,0'));
  expect(position.game.spec).toBe('mnk:size=20x6,k=5,players=2');
  expect(position.moves).toEqual(['t6', 'a1']);
});

test('when the second player starts, it has seat 1', () => {
  const [{ tags }] = read(psq('Piskvorky 15x15, 7:7, 1', '8,8,0', 'first.exe', 'second.exe', '0'));
  expect(tags).toEqual({ Player1: 'second.exe', Player2: 'first.exe' });
});

test.each([
  ['no footer and no last line ending', `${HEADER}\n8,8,0\n9,9,0`],
  ['no times', `${HEADER}\n8,8\n9,9\n0\n`],
  ['a byte order mark, spaces and blank lines', `\ufeff${HEADER}\r\r 8, 8, 0 \r9,9,0\r\x1a`],
  ['a title above it', `Round 3, after h8\n${HEADER}\n8,8,0\n9,9,0\n`],
  ['UTF-16', Buffer.from(`\ufeff${psq(HEADER, '8,8,0', '9,9,0')}`, 'utf16le')],
])('a .psq file may have %s', (_, input) => {
  expect(read(input).map(({ position }) => position.moves)).toEqual([['h8', 'i7']]);
});

test('its own header outranks the game given for bare moves', () => {
  const [{ position }] = read(psq(HEADER, '8,8,0'), { game: 'tictactoe' });
  expect(position.moves).toEqual(['h8']);
});

test('files of both formats can be joined, and streamed a byte at a time', async () => {
  const ours = '[Game "tictactoe"]\nb2\n';
  const text = ours + psq(HEADER, FIVE, FOOTER) + psq(HEADER, '8,8,0', '-1') + ours;
  const lengths = [];
  for await (const record of streamRecords([...Buffer.from(text)].map((b) => Uint8Array.of(b)))) {
    lengths.push(record.position.moves.length);
  }
  expect(lengths).toEqual([1, 9, 1, 1]);
});

test('a header inside a comment, or the word as a title, starts no game', () => {
  expect(read(`Piskvorky\n[Game "tictactoe"] b2 {from\n${HEADER}\n} a1`)).toHaveLength(1);
});

test('a name never carries a control character', () => {
  const [{ tags }] = read(psq(HEADER, '8,8,0', '\x1b[2Jone', 'two'));
  expect(tags.Player1).toBe('\ufffd[2Jone');
});

test.each([
  [[HEADER, '8,8,0', '16,1,0'], 'line 3: "16,1,0" is off the board'],
  [[HEADER, '0,1,0'], 'line 2: "0,1,0" is off the board'],
  [[HEADER, '8,8,0', '8,8,0', '9,9,0'], 'line 3: move 2, "h8": h8 is taken'],
  [[HEADER, FIVE, '1,5,0'], 'line 11: move 10, "a11": the game is over'],
  [[HEADER, '8,8,0', 'oops', '9,9,0'], 'line 3: "oops" is not a move'],
  [[HEADER, '8,8,0', '9,x,0', 'one', 'two'], 'line 3: "9,x,0" is not a move'],
  [['Piskvorky 30x30, 7:7, 0'], 'line 1: size must be'],
])('a damaged file is refused with its line: %#', (lines, message) => {
  expect(() => read(psq(...lines))).toThrow(message);
});
