import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inarow, jsonLines, scratchFolder } from '../../test/command.js';

const TWO_GAMES = '(;RU[4]RE[W+R];B[hh](;W[ig];B[ji])(;W[ih]))\n(;SZ[9];B[ee])\n';

test.each(['inarow', 'sgf', 'psq', 'link'])('a game comes back from %s', async (format) => {
  const written = await inarow(['convert', '-', '--record', '1', '--to', format], {
    input: TWO_GAMES,
  });
  const isKept = format === 'inarow' || format === 'sgf';
  expect(written.stderr).toMatch(isKept ? /^$/ : 'has no place for variations');
  const input = format === 'link' ? written.stdout.trim() : '-';
  const { stdout } = await inarow(['show', input, '--json'], { input: written.stdout });
  expect(stdout.includes('"move":"i8"')).toBe(isKept);
  expect(jsonLines(stdout)).toMatchObject([
    { game: 'mnk:size=15x15,k=5,players=2,rule=renju', moves: ['h8', 'i9', 'j7'], result: '2' },
  ]);
});

test('--move gives an earlier position, which has no result yet', async () => {
  const { stdout } = await inarow(
    ['convert', '-', '--move', '1', '--to', 'link', '--url', 'https://example.org/a/'],
    { input: TWO_GAMES },
  );
  expect(stdout).toBe(
    'https://example.org/a/#game=mnk:size=15x15,k=5,players=2,rule=renju&moves=h8\n' +
      'https://example.org/a/#game=mnk:size=9x9,k=5,players=2&moves=e5\n',
  );
});

test.each(['inarow', 'sgf', 'link'])(
  'a diagram and its moves come back from %s',
  async (format) => {
    const start = '--game tictactoe --board xx./.../... --turn 2 --moves c3'.split(' ');
    const written = await inarow(['convert', ...start, '--to', format]);
    const { stdout } = await inarow(['show', '-', '--json'], { input: written.stdout });
    expect(jsonLines(stdout)).toMatchObject([
      { setup: 'xx./.../...,turn=2', moves: ['c3'], turn: 1 },
    ]);
  },
);

test('--turn takes a mark as well as a number', async () => {
  const { stdout } = await inarow(
    'convert --game tictactoe --board o../.../... --turn O'.split(' '),
  );
  expect(stdout).toContain('[Board "o../.../...,turn=2"]');
});

test('--move keeps the variations of the moves that it keeps', async () => {
  const moves = 'b2! a1 (a2 {no} a1) c3 (b1) c1';
  const { stdout } = await inarow(['convert', '--game=tictactoe', '--moves', moves, '--move=2']);
  expect(stdout).toContain('\n1. b2! a1 (1... a2 {no} 2. a1)\n');
});

test('a picture has the title, the standing and the comment of one position', async () => {
  const input = '(;GN[A <study>];B[hh];W[ig]C[Too & slow];B[ji])(;B[aa])';
  const flags = '--to svg --numbers --move 2'.split(' ');
  const { stdout } = await inarow(['convert', '-', '--record=1', ...flags], { input });
  const texts = Array.from(stdout.matchAll(/<text[^>]*>([^<]*)/g), ([, text]) => text);
  expect(texts[0]).toBe('A &#60;study&#62;');
  expect(texts.slice(-4)).toEqual(['2', '1', 'Black to move', 'Too &#38; slow']);

  const both = await inarow(['convert', '-', '--to=svg'], { input });
  expect(both.stdout.match(/<svg/g)).toHaveLength(1);
  expect(both.stderr).toContain('pick another with --record');
});

test.each([
  ['convert - --record 3', TWO_GAMES, 'holds 2 games'],
  ['convert - --move 4', TWO_GAMES, 'the last move is 3'],
  ['convert --game quarto --to sgf', '', 'only k in a row for two players'],
  ['convert - --game gomoku', '7,8\n9,6\n', /ambiguous.*--notation xy/],
  ['convert -', 'h8 i9', /no Game tag.*--game/],
  ['convert --board x../.../...', '', 'Give --game beside --board'],
  ['convert --game tictactoe --turn 2', '', 'the diagram of --board'],
  ['convert --game tictactoe --board x../.../... --turn black', '', 'or its mark'],
  ['convert - --board x../.../...', TWO_GAMES, 'a file or --board, not both'],
  ['convert --game tictactoe --board xxx/ooo/...', '', 'the position is impossible'],
  ['convert --game tictactoe --numbers', '', 'add --to svg'],
  ['convert - --to psq', '(;AB[aa][bb][cc])', 'no moves lead to this set-up'],
  ['convert --game gomoku --moves 7,8;9,6', '', '--notation xy'],
])('%s is refused', async (command, input, message) => {
  const { status, stdout, stderr } = await inarow(command.split(' '), { input });
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
});

test('play goes on from an SGF file, but does not save into one', async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'a.sgf'), TWO_GAMES);
  const refused = await inarow(['play', '--resume', 'a.sgf', '--save', 'a.sgf'], { home });
  expect(refused.stderr).toContain('records cannot be added to a .sgf file');
  expect(readFileSync(join(home, 'a.sgf'), 'utf8')).toBe(TWO_GAMES);
  await inarow(['play', '--resume', 'a.sgf', '--save', 'b'], { home, input: 'a1\n' });
  expect(readFileSync(join(home, 'b'), 'utf8')).toContain('1. e5 a1');
});
