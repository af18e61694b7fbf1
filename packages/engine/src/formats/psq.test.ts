import { expect, test } from 'vitest';
import { read } from '../../test/reading.js';
import { streamRecords, writePsq, writeRecord } from '../index.js';
import { after } from '../testing.js';

const HEADER = 'Piskvorky 15x15, 11:11, 0';
const FIVE = ['8,8,0', '1,1,5', '9,8,0', '1,2,7', '10,8,0', '1,3,0', '11,8,0', '1,4,9', '12,8,31'];
const FOOTER = ['ALPHA.zip', 'BETA.zip', '-1', '2,Freestyle15_1'];
const psq = (...lines) => `${lines.flat().join('\r\n')}\r\n`;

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

const SIX = ['3,8', '3,3', '4,8', '4,3', '5,8', '5,3', '7,8', '6,3', '8,8', '12,12', '6,8', '7,3'];

test.each([
  ['2,Standard', undefined, 'standard', undefined],
  ['2,Caro_1', 'gomoku', 'caro', undefined],
  ['2,Club night', 'gomoku:rule=caro', 'caro', undefined],
  ['-1', undefined, 'standard', [{ settledBy: ['game'] }]],
])('play goes on after a six with the footer %j and the game %s', (last, game, rule, warnings) => {
  const [{ position, result, ...rest }] = read(psq(HEADER, SIX, 'a', 'b', last), { game });
  expect([position.game.options.rule, result, rest.warnings]).toMatchObject([rule, 2, warnings]);
});

test.each([
  // After an opening of three stones, the judge's player 1 has White.
  [[HEADER, '8,8,0', '9,9,0', '7,9,0', '1,1,40', 'a', 'b', '-1', '1,Renju'], 2, 'forfeit'],
  [[HEADER, '8,8,0', '9,9,0', '7,9,0', 'a', 'b', '-1', '2,Renju'], 1, 'forfeit'],
  [[HEADER, '8,8,0', '9,9,0', '7,9,40', 'a', 'b', '-1', '1,Renju'], 1, 'forfeit'],
  [[HEADER, '8,8,0', '9,9,0', '8,8,40', 'a', 'b', '-1', '1,Renju'], 2, 'forfeit'],
  [[HEADER, '8,8,0', 'a', 'b', '-1', '0,Renju'], 'draw', null],
  [['Piskvorky 15x15, 0:0, 0', '8,8,0', '-1', '2,Renju'], 2, null],
  [['Piskvorky 20x20, 7:7, 0', '8,8,0', 'a', 'b', '15'], 1, 'time'],
])('a game that ends early keeps its result: %#', (lines, result, termination) => {
  expect(read(psq(lines))).toMatchObject([{ result, termination }]);
});

test.each([
  ['renju', 'h8 i9 j7', 2],
  ['gomoku:size=20x9,rule=caro,opening=longpro', 'k5 a1', null],
  ['gomoku:rule=standard', '', 'draw'],
])('a .psq file that is written reads back: %s', (game, moves, result) => {
  const position = after(game, moves);
  const [back] = read(writePsq({ position, result, tags: { Player1: '1,2', Player2: 'Zoë' } }));
  expect(back.position.toJSON()).toEqual(position.toJSON());
  expect(back).toMatchObject({ result, tags: { Player1: 'Black 1,2', Player2: 'Zoë' } });
});

test('after a swap, it has the players and the result by colour', () => {
  const position = after('gomoku:opening=swap', 'h8 i9 j7 black');
  expect(writePsq({ position, result: 1, tags: { Player1: 'Ada', Player2: 'Hal' } })).toBe(
    'Piskvorky 15x15, 0:0, 0\n8,8,0\n9,7,0\n10,9,0\nHal\nAda\n-1\n2,Freestyle\n',
  );
  expect(() => writePsq({ position: after('tictactoe') })).toThrow('only five in a row');
});

test('a winner who is not the one of the last line comes with a warning', () => {
  const opening = [HEADER, '8,8,0', '9,9,0', '7,9,0', 'a', 'b', '-1'];
  expect(read(psq([...opening, '2,Renju']))[0].warnings[0].message).toContain('player 2 won');
  expect(read(psq([...opening, '1,Renju']))[0].warnings).toBeUndefined();
});
