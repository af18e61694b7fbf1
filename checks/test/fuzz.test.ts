// Every parser gets good input with random damage, and must answer with a result or a coded error.
import { PassThrough } from 'node:stream';
import { checkBot } from '@inarow/ai';
import { readOpenings, serve } from '@inarow/arena';
import {
  InarowError,
  newGame,
  readRecords,
  tryNewGame,
  writeRecord,
  writeSgf,
} from '@inarow/engine';
import {
  MatchStore,
  memoryStorage,
  quickSetup,
  readLink,
  readMatches,
  readTimeControl,
  startMatch,
  SYSTEM,
  writeMatch,
} from '@inarow/session';
import { readMatchLink, readServerAddress } from '@inarow/session/online';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const TROUBLE = [
  ...'[]{}"\\:=,;.*#&%-+ \t\r\n\0\x1b\u202e\ufeff\ud800“İ😀',
  ...[
    '__proto__',
    'constructor',
    'null',
    '0',
    '-1',
    '1e9',
    'NaN',
    '9'.repeat(25),
    '%zz',
    'x'.repeat(600),
  ],
];

/** One of the samples, with a few spans cut out, doubled, or replaced by something troublesome. */
function damaged(...samples) {
  const insertion = fc.oneof(
    fc.constantFrom(...TROUBLE),
    fc.string({ maxLength: 2 }),
    fc.constant(null),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(8), insertion), { minLength: 1, maxLength: 3 });
  return fc.tuple(fc.constantFrom(...samples), edits).map(([sample, changes]) =>
    changes.reduce((text, [place, length, inserted]) => {
      const at = place % (text.length + 1);
      return (
        text.slice(0, at) +
        (inserted ?? text.slice(at, at + length).repeat(2)) +
        text.slice(at + length)
      );
    }, sample),
  );
}

const fuzz = (inputs, check, numRuns = 2000) =>
  fc.assert(
    fc.asyncProperty(inputs, async (input) => void (await check(input))),
    { seed: 1, numRuns },
  );

/** A message may reach a terminal, so it must be free of control characters too. */
const expectPrintable = (message) => expect(message).toMatch(/^\P{Cc}+$/u);

function expectCoded(error) {
  if (!(error instanceof InarowError)) throw error;
  expectPrintable(error.message);
}

const expectResult = (result) =>
  result.ok ? expect(result.value).toBeDefined() : expectCoded(result.error);

const GAME_SPECS = [
  'mnk:size=5x4,k=4,players=3',
  'ultimate:won=closed,tiebreak=boards',
  'quarto:call=manual',
  'gomoku',
];

test('game specs', () =>
  fuzz(damaged(...GAME_SPECS), (spec) => {
    const game = tryNewGame(spec);
    if (!game.ok) return expectCoded(game.error);
    expect(newGame(game.value.game.spec).game.spec).toBe(game.value.game.spec);
  }));

test('player specs', () =>
  fuzz(damaged('minimax:depth=3,playouts=10', 'mcts:nodes=500', 'hard'), (spec) =>
    expectResult(checkBot(spec)),
  ));

test.each(GAME_SPECS)('moves in %s', (spec) => {
  const start = newGame(spec);
  const position = start.play(start.legalMoves[0]);
  return fuzz(
    damaged('b2', 'A10', '48', '4,8', 'TBQD', 'quarto', '13'),
    (move) => {
      const played = position.tryPlay(move);
      if (!played.ok) return expectCoded(played.error);
      expect(position.legalMoves).toContain(played.value.lastMove);
    },
    500,
  );
});

const contentsOf = ({ position, result, tree }) => [position.toJSON(), result, tree];

/** Whatever is read from a file can be written, and then reads back with the same moves. */
function expectReadable(input, options?) {
  const records = readRecords(input, options);
  if (!records.ok) return expectCoded(records.error);
  for (const record of records.value) {
    for (const { message } of record.warnings ?? []) expectPrintable(message);
    const { name, seats } = record.position.game;
    for (const write of name === 'mnk' && seats === 2 ? [writeRecord, writeSgf] : [writeRecord]) {
      const [back] = readRecords(write(record)).value;
      expect(contentsOf(back)).toEqual(contentsOf(record));
    }
  }
}

test.each([
  [
    '.psq files',
    'Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n1,1,5\r\n9,8,0\r\nA.zip\r\nB.zip\r\n-1\r\n2,Renju\r\n',
  ],
  ['.rec files', 'ann\r\nben\r\n9,9,0\r\n10,8,15\r\n8,8,31\r\n0\r\n'],
  [
    'SGF files',
    '(;CA[gbk]SZ[15]RU[4]PB[五]RE[W+R]AB[aa:ab]AW[cc][dd];B[hh]C[a\\]](;W[ig])(;W[]))(;B[hh])',
    '(;RU[Standard, swap2]XT[Seed:1][Termination:time]RE[0];B[hh];W[ig];B[ji];XC[black];W[aa])',
  ],
  [
    'studies in SGF',
    '(;SZ[9]AB[aa:ab]AW[cc]PL[W]C[a\nb]XL[1][1](;W[ee]TE[1](;B[dd]C[}])(;B[];W[ff]))(;W[ed]LB[aa:x];AE[ee]))',
    '(;RE[B+R](;B[hh]BM[2];W[ig](;B[ji])(;B[ji]DO[];W[aa]))(;AB[bb];W[cc]))',
  ],
  [
    'studies',
    '[Game "tictactoe"][FormatVersion "2"][Board "x../.o./...,turn=2"] {&#125;} 1... b3! (1... a1?? {no} c1 (b1)) c3',
    '[Game "quarto:call=manual"] TBQD $1 (SWCH a1 (b1 ?!) {x}) a1 (a remark) SWCH 1-0',
  ],
  [
    'links with a diagram',
    'see #game=tictactoe&board=x../.o./....\n#board=x../.../...&turn=1&game=mnk',
  ],
  ['links in a file', 'see https://example.org/#game=renju&moves=h8,i9&end=time-1.\n#game=quarto'],
])('%s', (_, ...samples) =>
  fuzz(damaged(...samples), (text) => expectReadable(Buffer.from(text)), 1000),
);

test('.pos files', () =>
  fuzz(
    fc.tuple(fc.uint8Array({ maxLength: 40 }), fc.nat(1)),
    ([squares, surplus]) =>
      expectReadable(Uint8Array.of(squares.length + surplus, ...squares), { name: 'a.pos' }),
    500,
  ));

test('.lib files', () => {
  const header = `\xffRenLib\xff\x03\x04${'\xff'.repeat(10)}`;
  const nodes =
    '\0\0\x78\x08a\bb\0\x69\x81\0\x01\xce\xe5\0\0\x5a\x40\x79\xa0ol\xe4\0\0\0\x88\x40\x01\x50';
  const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 });
  return fuzz(
    fc.tuple(changes, fc.nat(20), fc.constantFrom(undefined, 'renju')),
    ([edits, cut, game]) => {
      const bytes = Buffer.from(header + nodes, 'latin1');
      for (const [at, byte] of edits) bytes[8 + (at % (bytes.length - 8))] = byte;
      expectReadable(bytes.subarray(0, bytes.length - Math.max(0, cut - 10) * 4), { game });
    },
    1000,
  );
});

test('pasted moves', () =>
  fuzz(
    fc.tuple(
      damaged(
        '1. h8 i9?! (i8 {no}) 2. ｊ１０ 1-0',
        'h8i9j8\nc3d4',
        '(7,8) (9,6)\n-1,2',
        'B h8\nW i9',
      ),
      fc.constantFrom(undefined, 'xy', 'offsets', 'numbers'),
      fc.constantFrom(undefined, 'lines', 'none'),
    ),
    ([text, notation, split]) => expectReadable(text, { game: 'renju', notation, split }),
    1000,
  ));

test('saved matches', () => {
  const setups = [
    quickSetup('mnk:size=5,k=4,players=3'),
    { ...quickSetup('quarto'), wins: 3, empty: 5 },
  ];
  const saves = setups.map((setup) =>
    writeMatch({ ...startMatch(setup, SYSTEM, { seed: 1 }).value, id: '20260131180500000-a' }),
  );
  const timed = '[Game "tictactoe"][TimeControl "180+2"][TimeSpent "5"] b2 {[%clk 0:02:58.4]} a1';
  return fuzz(damaged(...saves, timed), (text) => {
    const matches = readMatches(text, SYSTEM);
    if (!matches.ok) return expectCoded(matches.error);
    for (const match of matches.value) expect(readMatches(writeMatch(match), SYSTEM).ok).toBe(true);
  });
});

test('lists of openings', () =>
  fuzz(
    damaged('0,0, 1,1, -2,3\n-1,0, 2,2\n', 'h8 i9 j10'),
    (text) => {
      try {
        expect(readOpenings(newGame('gomoku'), Buffer.from(text))).not.toEqual([]);
      } catch (error) {
        expectCoded(error);
      }
    },
    500,
  ));

test('links', () =>
  fuzz(damaged('#game=mnk:size=5x5,k=4&moves=b2,a2', '#game=quarto&moves=TBQD%2Ca1'), (link) => {
    const position = readLink(link);
    if (position) expectResult(position);
  }));

test('clocks, and the addresses of servers and matches', () =>
  fuzz(damaged('10s+0.1s', '2d', 'https://[::1]:4311/games/#/match/abc'), (text) => {
    for (const read of [readTimeControl, readServerAddress, readMatchLink])
      expectResult(read(text));
  }));

test('settings', () => {
  const settings = { version: 1, setup: quickSetup('quarto'), preferences: { theme: 'dark' } };
  return fuzz(damaged(JSON.stringify(settings)), async (text) => {
    const entries = new Map([['settings.json', text]]);
    const { setup } = await new MatchStore(
      memoryStorage(entries),
      expectPrintable,
      SYSTEM,
    ).settings.read();
    if (setup) expect(startMatch(setup, SYSTEM).ok).toBe(true);
    expect([...entries.values()]).toEqual([text]);
  });
});

/** For each protocol: a conversation to damage, then a sound request and the answer that it must get. */
test.each([
  [
    'ugi',
    'ugi\nsetoption name GameSpec value quarto\nuginewgame\nposition fen TBQD,a1 moves SWCH\ngo movetime 5 p1time 90\nstop\nquery result',
    'ugi',
    /^ugiok$/,
  ],
  [
    'gomocup',
    'START 15\nINFO timeout_turn 5\nBEGIN\nTURN 1,1\nTAKEBACK 1,1\nRECTSTART 9,8\nBOARD\n1,1,1\n2,2,2\nDONE\nRESTART',
    'ABOUT',
    /^name="inarow"/,
  ],
  ['codingame', '4 4\n2\n3 3\n3 4\n0 0\n1\n1 1', '-1 -1\n1\n4 4', /^4 4$/],
])('the %s server', (protocol, conversation, request, answer) =>
  fuzz(
    damaged(conversation),
    async (text) => {
      const [said, complaints] = [[], []];
      const input = new PassThrough().end(`${text}\n${request}\n`);
      const ears = { say: (line) => said.push(line), complain: (line) => complaints.push(line) };
      await serve({ protocol, player: 'random', seed: 1, version: '1', input, ...ears });
      expect(said.at(-1)).toMatch(answer);
      for (const line of [...said, ...complaints]) {
        expectPrintable(line);
        // A server words whatever is thrown, so a slip of ours would show only in the words.
        expect(line).not.toMatch(/undefined|is not a function|Cannot read|Invalid|out of range/);
      }
    },
    400,
  ),
);
