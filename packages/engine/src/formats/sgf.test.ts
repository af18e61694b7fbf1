import { describe, expect, test } from 'vitest';
import { randomGame } from '../../test/random-games.js';
import { BEFORE_A_FOUL, movesIn, read, warningsOf } from '../../test/reading.js';
import { readRecords, streamRecords, writeRecord, writeSgf } from '../index.js';
import { readOpeningList } from '../internal.js';
import { after } from '../testing.js';

const MOVES = ';B[hh];W[ig];B[ji]';
const FIVE = ';B[aa];W[ab];B[ba];W[bb];B[ca];W[cb];B[da];W[db];B[ea]';
const sgf = (root, moves = MOVES) => `(;${root}${moves})`;
const one = (input, options?) => read(input, options)[0];
const specOf = (input, options?) => one(input, options).position.game.spec.replace('mnk:', '');
const bytes = (text) => Buffer.from(text, 'latin1');

test.each([
  sgf('FF[4]GM[4]SZ[15]'),
  sgf('GM[1]'),
  sgf('GM[5]', `${MOVES};`),
  `\ufeff\r\n(\r\n ; SZ [15] ;\r\n B[hh]\r\n;;W[IG] ; Black[ji] )\x1a`,
  `From the club, round 2\n\n${sgf('')}\n-- \nAda`,
  `(SZ[15]${MOVES})`,
  sgf('C[a \\] and (;B[aa\\]) \\\\]'),
  sgf('C[see [Game "quarto"\\]]'),
  '(;SZ[15];B[hh](;W[ig](;B[ji])))',
  Buffer.from(`\ufeff${sgf('CA[gb2312]')}`, 'utf16le'),
])('this is h8 i9 j7: %j', (input) => {
  expect(movesIn(input)).toEqual(['h8 i9 j7']);
  expect(one(input).warnings).toBeUndefined();
});

describe('where no encoding is named', () => {
  test.each([
    ['Shift_JIS that ends in the byte of a backslash', '\x95\x5c'],
    ['Shift_JIS that ends in the byte of a bracket', '\x95\x5d'],
    ['GBK with the byte of a bracket inside', '\xd5\x5d\xb0\xa1'],
    ['Latin-1 that ends in an accent', 'caf\xe9'],
    ['Latin-1 with an escaped bracket', '[caf\xe9\\] au lait'],
  ])('no move is lost to %s', (_, text) => {
    const comment = `C[${text}]`;
    const file = sgf(comment, `;B[hh]${comment};W[ig]${comment}\r\n;B[ji]${comment}`);
    expect(movesIn(bytes(file + file))).toEqual(['h8 i9 j7', 'h8 i9 j7']);
  });

  test('Latin-1 may come before a long name, a deep indent or a signature', () => {
    const moves = `;B[hh]C[\xe9];White[ig]C[\xe9]${' '.repeat(60)};B[ji]C[\xe9]`;
    expect(movesIn(bytes(`${sgf('', moves)}\nAda`))).toEqual(['h8 i9 j7']);
  });

  test('Chinese names are guessed with a warning, and Latin-1 ones with none', () => {
    const record = one(bytes(sgf('PB[\xd5\xc5\xc8\xfd]', ';B[hh]C[\xba\xda]')));
    expect([record.tags.Player1, record.comments[0].text]).toEqual(['张三', '黑']);
    expect(warningsOf(record)).toMatch(/read as gbk.*CA\[GBK\]/);
    expect(warningsOf(one(bytes(sgf('PB[J\xe4\xe4skel\xe4inen]'))))).toBe('');
  });
});

test.each([
  ['1-0', 1],
  ['0:1', 2],
])('the result %s gives Black’s score first', (score, result) => {
  expect(one(sgf(`RE[${score}]`)).result).toBe(result);
});

describe('a name is read in the encoding of its game', () => {
  test.each([
    ['CA[gb2312]', '\xce\xe5\xd7\xd3', '五子'],
    ['CA[GBK]', '\x81\x5d\x81\x5c', '乚乗'],
    ['CA[Shift_JIS]', '\x95\x5c\x95\x5d', '表評'],
    ['CA[Big5]', '\xb3\x5c', '許'],
    ['CA[windows-1251]', '\xc8\xe2\xe0\xed', 'Иван'],
    ['CA[ISO-8859-1]', 'Zo\xeb', 'Zoë'],
    ['', 'Zo\xeb', 'Zoë'],
    ['', 'Zo\xc3\xab', 'Zoë'],
    // An editor has saved this one as UTF-8.
    ['CA[gb2312]', '\xe4\xba\x94', '五'],
  ])('%s %j', (encoding, name, expected) => {
    const record = one(bytes(sgf(`PB[${name}]${encoding}`)));
    expect([record.tags.Player1, record.position.moves.length]).toEqual([expected, 3]);
  });

  test('which may differ from game to game, and does not apply to a string', async () => {
    const file = bytes(sgf('PB[\xc8]') + sgf('CA[cp1251]PB[\xc8]') + sgf('CA[klingon]PB[\xc8]'));
    const records = [];
    for await (const record of streamRecords([...file].map((byte) => Uint8Array.of(byte))))
      records.push(record);
    expect(records.map(({ tags }) => tags.Player1)).toEqual(['È', 'И', 'È']);
    expect(warningsOf(records[2])).toContain('"klingon" is unknown');
    expect(one(sgf('CA[cp1251]PB[Иван]')).tags.Player1).toBe('Иван');
  });
});

test.each([
  ['SZ[19]RU[0]', undefined, 'size=19x19,k=5,players=2'],
  ['SZ[20:12]RU[1]', undefined, 'size=20x12,k=5,players=2,rule=standard'],
  ['RU[4]', 'gomoku', 'size=15x15,k=5,players=2,rule=renju'],
  ['RU[Soosyrv-8]', undefined, 'size=15x15,k=5,players=2,rule=renju'],
  ['RU[9]', 'renju', 'size=15x15,k=5,players=2,rule=caro'],
  ['SZ[19]', 'renju', 'size=19x19,k=5,players=2,rule=renju'],
  ['SZ[15]', 'tictactoe', 'size=15x15,k=5,players=2'],
  ['', 'mnk:size=11,k=4', 'size=11x11,k=4,players=2'],
])('%j with the game %s is %s', (root, game, spec) => {
  expect(specOf(sgf(root), { game })).toBe(spec);
});

test.each([
  ['RE[W+Resign]', 2, 'resignation'],
  ['RE[B+T]', 1, 'time'],
  ['RE[B+1]TE[Black win by opponent crash]', 1, 'forfeit'],
  ['RE[W+1]', 2, null],
  ['RE[白胜]', 2, null],
  ['RE[0]', 'draw', null],
  ['RE[?]', null, null],
])('%s is a result', (root, result, termination) => {
  expect(one(sgf(root))).toMatchObject({ result, termination });
});

test.each([
  [sgf('LB[aa:a][ab:b]', ';B[hh]TR[hh]'), 'h8', '3 labels were left out'],
  [sgf('', ';B[hh];AW[aa]AB[ab]'), 'h8 a15 a14', '2 stones were set up in mid-game'],
  [sgf('', ';W[hh];B[ig]'), 'h8 i9', 'colours were exchanged'],
  [sgf('', ';B[hh];W[];B[tt]'), 'h8', 'passes at the end'],
  [sgf('RU[Japanese]'), 'h8 i9 j7', '"Japanese" is unknown'],
  [sgf('RE[adjourned]'), 'h8 i9 j7', '"adjourned" is unknown'],
  [sgf('RU[swap2]', `${MOVES};W[aa]`), 'h8 i9 j7 white a15', 'who chose a colour'],
])('what is left out or assumed is said: %s', (input, moves, warning) => {
  expect(movesIn(input)).toEqual([moves]);
  expect(warningsOf(one(input))).toContain(warning);
});

test.each([
  ['AB[aa:ba]AW[cc]', '', 'xx./.../..o,turn=2'],
  ['AB[aa:ba]AW[cc]', ';B[bb]', 'xx./.../..o,turn=1'],
  ['AB[aa][bb]PL[B]', '', 'x../.x./...,turn=1'],
  ['AW[aa][bb];AE[aa]AB[cc]', '', '.../.o./..x,turn=1'],
  ['PL[W]', ';W[bb]', '.../.../...,turn=2'],
  ['AB[aa]AE[aa]PL[B]', ';B[bb]', null],
])('%s%s starts from %s', (root, moves, setup) => {
  const record = one(sgf(`SZ[3]RU[Freestyle, 3 in a row]${root}`, moves));
  expect([record.position.setup, record.warnings]).toEqual([setup, undefined]);
});

test('under an opening rule, set-up stones become the first moves', () => {
  const record = one(sgf('RU[swap2]AB[hh:hi]AW[ig]C[Choose]', ';XC[white];W[jj]'));
  expect(record.position.moves.join(' ')).toBe('h8 i9 h7 white j6');
  expect(record).toMatchObject({ tags: { SetupMoves: '3' }, comments: [{ after: 3 }] });
});

test('in a list of openings, set-up stones go down in an order that renju allows', () => {
  const file = sgf('RU[Renju]AB[fh][gh][hg][hf][hh][eh]AW[aa][ac][ae][ag][ai]', '');
  const [{ position }] = readOpeningList(file, {}).value;
  expect(
    position.moves
      .slice(0, 11)
      .filter((_, at) => at % 2 === 0)
      .join(' '),
  ).toBe('f8 g8 h9 h10 e8 h8');
});

test.each([
  ['RU[Renju]', BEFORE_A_FOUL, ';B[hh]', 'double three'],
  ['', 'h8 i9', ';B[ig]', 'i9 is taken'],
])('a last move that is not allowed is a forfeit: %s %s', (root, moves, last, reason) => {
  const nodes = writeSgf({ position: after('gomoku', moves) })
    .match(/;[BW]\[..\]/g)
    .join('');
  const record = one(sgf(root, nodes + last));
  expect(record).toMatchObject({ result: 2, termination: 'forfeit' });
  expect([record.position.moves.join(' '), record.tags.Reason]).toEqual([
    moves,
    expect.stringContaining(reason),
  ]);
  expect(() => read(sgf(`${root}RE[B+]`, nodes + last))).toThrow('says a win for Black, but');
});

test.each([
  ['(;B[hh];W[ig]', 'line 1: the SGF game "(" is never closed'],
  ['(;B[hh]\n;W[ig', 'line 2: the value of "W" is never closed'],
  ['(;B[hh]);W[ig])', 'outside the brackets'],
  [`${sgf('')}\n[Game "gomoku"] h8`, 'line 2: "[Game "gomoku"] h8" stands outside'],
  ['(;B[hh];W ig;B[ji])', 'is not SGF'],
  ['(;B[hh]\n;B[ig])', 'line 2: Black plays i9 out of turn'],
  ['(;B[hh]W[ig]B[ji])', 'two moves of one colour'],
  ['(;B[hh];W[];B[ig])', 'no passing'],
  ['(;SZ[9];B[jj])', '"jj" is off the board, which is 9x9'],
  ['(;SZ[25];B[jj])', 'size must be'],
  ['(;B[e2e4])', 'is not a point'],
  ['(;B[hh];W[hh];B[aa])', 'move 2, "h8": h8 is taken'],
  ['(;B[hh];AB[aa][bb][cc]AW[dd])', '3 black and 1 white set-up stones cannot'],
  ['(;RU[swap]AB[aa]PL[B])', 'with Black to play'],
  ['(;\n;AB[aa:ea]AW[ab:eb])', 'line 2: the position is impossible'],
  ['(;B[hh](;W[hh];B[aa])(;W[ig]))', 'h8 is taken'],
  ['(;B[aa];AE[aa])', 'AE takes a15 off'],
  ['(;RU[Renju];W[aa])', 'White moves first'],
  [sgf('RE[W+R]', FIVE), 'the result says a win for White, but the board shows a win for Black'],
])('%j is refused', (input, message) => {
  expect(() => read(input)).toThrow(message);
});

test.each([
  ['a value', `(;C[${'x'.repeat(1_000_001)}])`],
  ['the comments', `(${`;C[${'x'.repeat(999_999)}]`.repeat(13)})`],
  ['the nodes', `(${';'.repeat(600_001)})`],
  ['the set-up', `(;AB${'[aa:oo]'.repeat(500)})`],
  ['the file', `(;)${' '.repeat(2 ** 25)}`],
])('there is a limit to %s', (_, input) => {
  expect(readRecords(input).error.code).toBe('too-large');
});

describe('a game survives the trip to SGF and back', () => {
  const rules = ['freestyle', 'standard', 'renju', 'caro'];
  const openings = ['free', 'pro', 'longpro', 'swap', 'swap2'];
  const specs = rules.flatMap((rule) =>
    openings.map((opening) => `gomoku:size=9,rule=${rule},opening=${opening}`),
  );

  test.each([...specs, 'tictactoe', 'mnk:size=20x4,k=4,rule=standard'])('%s', (spec) => {
    const records = [0, 2, 3, 4, 6, 7, 12, Infinity, Infinity].map((moves, seed) => {
      const position = randomGame(spec, seed, moves);
      const early = [
        {},
        { result: 1, termination: 'time' },
        { result: 2, termination: 'resignation' },
        { result: 'draw', termination: 'agreement' },
      ];
      return {
        position,
        tags: {
          Player1: 'Zoë ]\\ 五',
          Player2: 'Hal',
          Date: '2026-01-31T18:05:00.000Z',
          Seed: 'a:b',
        },
        comments: [{ after: position.moves.length, text: '[%clk 0:02:58.4] two\nlines' }],
        ...(position.outcome ? {} : early[seed % 4]),
      };
    });
    const back = read(Buffer.from(records.map(writeSgf).join('')));
    expect(back.map(writeRecord)).toEqual(records.map(writeRecord));
    expect(back.map(warningsOf).join('')).toBe('');
  });

  test('and other programs see the players by colour', () => {
    const position = after('gomoku:opening=swap2', 'h8 i9 j7 black a1');
    const record = {
      position,
      result: 1,
      termination: 'resignation',
      tags: { Player1: 'Ada', Player2: 'Hal' },
    };
    expect(writeSgf(record)).toBe(
      '(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Freestyle, swap2]\nPB[Hal]PW[Ada]RE[W+R]\n;B[hh];W[ig];B[ji];XC[black];W[ao])\n',
    );
  });

  test('unless SGF cannot hold it', () => {
    expect(() => writeSgf({ position: after('quarto') })).toThrow('only k in a row for two');
  });
});
