import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inarow, jsonLines, scratchFolder } from '../../test/command.js';

const WON =
  '[Game "tictactoe"]\n[Player1 "Ada"]\n[Result "1"]\n\n1. b2 a2 2. a3 c1 3. c3 b3 4. a1\n';

test('--json describes the position, and takes every input form', async () => {
  const { stdout } = await inarow(['show', '--game', ' TicTacToe ', '--moves', '5 A1', '--json']);
  expect(jsonLines(stdout)).toEqual([
    {
      game: 'mnk:size=3x3,k=3,players=2',
      moves: ['b2', 'a1'],
      status: 'playing',
      turn: 1,
      winner: null,
      legal: ['a3', 'b3', 'c3', 'a2', 'c2', 'b1', 'c1'],
      result: '*',
      termination: null,
      board: [
        [null, null, null],
        [null, 1, null],
        [2, null, null],
      ],
    },
  ]);
});

test('each record gets a line, in which the status is the board and the result the record', async () => {
  const resigned = '[Game "quarto"]\n[Result "2"]\n[Termination "resignation"]\nTBQD a1\n';
  const drawn = '[Game "tictactoe"]\nb2 a3 c3 a1 a2 c2 b3 b1 c1\n';
  const { stdout } = await inarow(['show', '-', '--json'], { input: WON + resigned + drawn });
  expect(jsonLines(stdout)).toMatchObject([
    { status: 'won', turn: null, winner: 1, legal: [], result: '1' },
    { status: 'playing', turn: 2, winner: null, result: '2', termination: 'resignation' },
    { status: 'drawn', turn: null, winner: null, result: 'draw' },
  ]);
});

test('a file prints as a board with its result, whatever its encoding', async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'game.inarow'), `\ufeff${WON}`, 'utf16le');
  const { stdout } = await inarow(['show', 'game.inarow'], { home });
  expect(stdout).toMatchInlineSnapshot(`
    "mnk:size=3x3,k=3,players=2

    3 X O X
    2 O X .
    1 X . O
      a b c

    Moves: b2 a2 a3 c1 c3 b3 a1
    Ada (X) wins
    "
  `);
});

test('bare moves are read with --game', async () => {
  const { stdout } = await inarow(['show', '-', '--game', 'gomoku', '--json'], {
    input: 'h8i9j10',
  });
  expect(jsonLines(stdout)).toMatchObject([{ moves: ['h8', 'i9', 'j10'], turn: 2 }]);
});

test('control characters in a record never reach the terminal', async () => {
  const input =
    '[Game "tictactoe"]\n[Player1 "A\x1b[2J\x9bda"]\n[Game "tictactoe"]\nb2 \x1b]0;x\x07';
  const { stdout, stderr, status } = await inarow(['show', '-'], { input });
  expect(stdout).toContain('da (X) to move');
  expect(status).toBe(2);
  expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]/u);
});

test('the board and the verdict use the saved markers, as a review does', async () => {
  const input = '[Game "tictactoe"] [Player1 "Ada"] [Marker1 "O"] [Marker2 "X"] a1 a2 b1 b2 c1';
  const shown = await inarow(['show', '-'], { input });
  expect(shown.stdout).toContain('2 X X .\n1 O O O');
  expect(shown.stdout).toContain('Ada (O) wins');
  const reviewed = await inarow(['review', '-', '--nodes', '100'], { input });
  expect(reviewed.stdout).toMatch(/1\. +O +a1[^]*Ada \(O\)/);
});

test("after a swap the board has each owner's marker, and the JSON says who is Black", async () => {
  const game = ['--game', 'renju:size=9,opening=swap'];
  const show = ['show', ...game, '--moves', 'c5 d4 d5 black c6 e4 f3 e3 g6'];
  const { stdout } = await inarow(show);
  expect(stdout).toContain('5 . . O O # . . . .');
  expect(stdout).toContain('O is Black.\nForbidden for Black, marked #: e5 (double three).');
  expect(jsonLines((await inarow([...show, '--json'])).stdout)).toMatchObject([
    { turn: 2, black: 2, step: null, forbidden: [{ square: 'e5', reason: 'double three' }] },
  ]);
});

test('comments and variations are listed as plain text, without clock times', async () => {
  const input =
    '[Game "tictactoe"] {Two\nlines} b2! {[%clk 0:01:00]} a1 (a2? {\x1b[2Jno} a1 (c1) c3) c3';
  const { stdout } = await inarow(['show', '-'], { input });
  expect(stdout.slice(stdout.indexOf('Moves:')).split('\n')).toEqual([
    'Moves: b2 a1 c3',
    'O to move',
    '',
    'Notes:',
    '  {Two',
    '  lines} 1. b2! a1',
    '    (1... a2? {\ufffd[2Jno} 2. a1',
    '      (2. c1)',
    '    c3)',
    '  2. c3',
    '',
  ]);
});
