import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InarowError, readRecords, streamRecords, writeRecord } from '../index.js';
import { after } from '../testing.js';

const CLEAN = `[Game "tictactoe"]
[Player1 "Zoë"]
[Result "1"]

1. b2 a2 2. a3 c1 3. c3 b3 4. a1
`;
const MOVES = ['b2', 'a2', 'a3', 'c1', 'c3', 'b3', 'a1'];

function read(input, options) {
  const records = readRecords(input, options);
  if (!records.ok) throw records.error;
  return records.value.map(({ position, ...rest }) => ({ moves: position.moves, ...rest }));
}

const utf16 = (text) => Buffer.from(text, 'utf16le');

describe('what people and editors do is forgiven', () => {
  test.each([
    ['nothing', CLEAN],
    ['a BOM', Buffer.from(`\ufeff${CLEAN}`)],
    ['UTF-16LE', utf16(`\ufeff${CLEAN}`)],
    ['UTF-16BE', utf16(`\ufeff${CLEAN}`).swap16()],
    ['UTF-16 with no BOM', utf16(CLEAN)],
    ['Latin-1', Buffer.from(CLEAN, 'latin1')],
    ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['CR', CLEAN.replaceAll('\n', '\r')],
    ['Unicode spaces', CLEAN.replaceAll(' ', '\u00a0\u2003')],
    ['indentation and blank lines', CLEAN.replaceAll('\n', '\n\n\t  ')],
    ['one line', CLEAN.replaceAll('\n', ' ')],
    ['no space after a number', CLEAN.replaceAll('. ', '.')],
    ['commas and semicolons', CLEAN.replace('b2 a2 ', 'b2,a2;')],
    ['squares run together', CLEAN.replace(/1\. .*/, MOVES.join(''))],
    ['numbers for squares', CLEAN.replace(/1\. .*/, '1. 5 4 2. 1 9 3. 3 2 4. 7')],
    ['curly quotes', CLEAN.replace(/"(.*)"/g, '“$1”')],
    [
      'any letter case',
      CLEAN.replace('Game', 'GAME').replace('Player', 'player').replace('b2', 'B2'),
    ],
    ['a title', `Club night, 3 March\n=====\n${CLEAN}`],
    ['signs that are not marks', CLEAN.replace('c3', 'c3+').replace('a1', 'a1#')],
    ['a closing result', `${CLEAN} 1-0`],
  ])('%s', (_, input) => {
    expect(read(input)).toEqual([
      { moves: MOVES, result: 1, termination: null, tags: { Player1: 'Zoë' }, comments: [] },
    ]);
  });
});

test.each([
  [CLEAN.replace('c3', 'b2'), 'line 5: move 5, "b2": b2 is taken'],
  [CLEAN.replace('c3', 'c3x'), 'line 5: move 5, "c3x"'],
  [
    CLEAN.replace('"1"', '"2"'),
    'line 3: the result "2" says a win for seat 2, but the board shows',
  ],
  [CLEAN.replace('"1"', '"3"'), 'line 3: "3" is not a result'],
  [`${CLEAN}0-1`, 'line 6: the result "0-1"'],
  [
    CLEAN.replace('tictactoe', 'tictacto'),
    'line 1: unknown game "tictacto"; did you mean tictactoe?',
  ],
  [CLEAN.replace('"Zoë"]', '"Zoë'), 'line 2: "[Player1 "Zoë" is not a tag'],
  [CLEAN.replace('c3', '{oops c3'), 'line 5: the comment "{" is never closed'],
  [CLEAN.replace('Result', 'Player1'), 'line 3: the tag Player1 was already given another value'],
  ['b2 a1', 'line 1: "b2" comes with no Game tag'],
  ['[Game "tictactoe"] b2 * a1', 'line 1: "a1" comes after the closing *'],
])('a guess is refused with the line, the token and the reason: %#', (input, message) => {
  expect(() => read(input)).toThrow(message);
});

test('a tag after moves, or a second Game tag, starts a new record', () => {
  const text = '[Game "tictactoe"] b2 [Event "x"] [Game "gomoku"] [Game "quarto"] TBQD';
  expect(read(text).map(({ moves }) => moves)).toEqual([['b2'], [], ['TBQD']]);
});

test('bare moves are read with a game', () => {
  expect(read('My game\n1. h8 i9', { game: 'gomoku' })[0].moves).toEqual(['h8', 'i9']);
});

test('moves with a slip in them are not taken for a title', () => {
  expect(() => read('h8 oops\ni9', { game: 'gomoku' })).toThrow('line 1: move 2, "oops"');
});

test('a round can end before its board does', () => {
  const [record] = read('[Game "tictactoe"][Result "2"][Termination "Resignation"] b2');
  expect(record).toMatchObject({ result: 2, termination: 'resignation' });
});

test('unknown tags and comments survive a rewrite', () => {
  const text =
    String.raw`[Game "tictactoe"] [Site "a \"b\" \\ [c]"] {start} b2 {two` + '\nlines} a1';
  const [record] = readRecords(text).value;
  expect(record.tags).toEqual({ Site: 'a "b" \\ [c]' });
  expect(record.comments).toEqual([
    { after: 0, text: 'start' },
    { after: 1, text: 'two\nlines' },
  ]);
  expect(read(writeRecord(record))).toEqual(read(text));
});

test('control characters in a tag or comment are not passed on', () => {
  const [record] = read('[Game "tictactoe"][Player1 "a\x1b[2Jb"] {\x07} b2');
  expect([record.tags.Player1, record.comments[0].text]).toEqual(['a\ufffd[2Jb', '\ufffd']);
});

test('a newer format is refused', () => {
  expect(readRecords('[Game "chess"][FormatVersion "99"] e4').error.code).toBe('newer-format');
});

test.each([
  ['a line', ' '.repeat(16_000_001)],
  ['a tag', `[Site "${'x'.repeat(10_001)}"]`],
  ['the tags', Array.from({ length: 1001 }, (_, n) => `[T${n} "x"]`).join('\n')],
  ['all comments', `b2 ${`{${'x'.repeat(999_999)}}\n`.repeat(13)}`],
  ['a comment', `{${`${'x'.repeat(999)}\n`.repeat(1001)}}`],
])('there is a limit to %s', (_, text) => {
  expect(readRecords(`[Game "tictactoe"]\n${text}`).error.code).toBe('too-large');
});

test.each([1, 2, 7, 100])(
  'a stream in chunks of %i bytes reads as the whole does',
  async (size) => {
    const text = CLEAN.replaceAll('\n', '\r\n').repeat(3);
    for (const bytes of [Buffer.from(text), utf16(text), Buffer.from(text, 'latin1')]) {
      const chunks = [];
      for (let at = 0; at < bytes.length; at += size) chunks.push(bytes.subarray(at, at + size));
      const written = [];
      for await (const record of streamRecords(chunks)) written.push(writeRecord(record));
      expect(written).toEqual(Array(3).fill(writeRecord(readRecords(CLEAN).value[0])));
    }
  },
);

test('a damaged file gives records or a coded error, and nothing else', () => {
  const damage = fc.array(fc.tuple(fc.nat(CLEAN.length), fc.nat(255)), { maxLength: 6 });
  const property = fc.property(damage, (changes) => {
    const bytes = Buffer.from(CLEAN);
    for (const [at, byte] of changes) bytes[at] = byte;
    const records = readRecords(bytes);
    if (records.ok) expect(readRecords(records.value.map(writeRecord).join('')).ok).toBe(true);
    else expect(records.error).toBeInstanceOf(InarowError);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

describe('writing', () => {
  test('Game comes first, and a number goes before each turn of seat 1', () => {
    expect(writeRecord({ position: after('quarto', 'TBQD a1 SWCH b2 TBQH') })).toBe(
      '[Game "quarto:blocks=off,call=auto"]\n[FormatVersion "1"]\n[Result "*"]\n\n' +
        '1. TBQD a1 SWCH 2. b2 TBQH\n\n',
    );
  });

  test.each([
    [{ result: 2 }, 'contradicts the board'],
    [{ tags: { 'a b': 'x' } }, 'is not a tag name'],
    [{ tags: { game: 'x' } }, 'written twice'],
    [{ comments: [{ after: 8, text: 'x' }] }, 'was not played'],
  ])('what would not read back is refused: %j', (rest, message) => {
    expect(() => writeRecord({ position: after('tictactoe', MOVES), ...rest })).toThrow(message);
  });
});
