import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inarow, jsonLines, scratchFolder } from '../../test/command.js';

const TWO_GAMES = '(;RU[4]RE[W+R];B[hh](;W[ig];B[ji])(;W[ih]))\n(;SZ[9];B[ee])\n';

test.each(['inarow', 'sgf', 'psq', 'link'])('a game comes back from %s', async (format) => {
  const written = await inarow(['convert', '-', '--record', '1', '--to', format], {
    input: TWO_GAMES,
  });
  expect(written.stderr).toContain('1 variation was left out');
  const input = format === 'link' ? written.stdout.trim() : '-';
  const { stdout } = await inarow(['show', input, '--json'], { input: written.stdout });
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

test.each([
  ['convert - --record 3', TWO_GAMES, 'holds 2 games'],
  ['convert - --move 4', TWO_GAMES, 'the last move is 3'],
  ['convert --game quarto --to sgf', '', 'only k in a row for two players'],
  ['convert - --game gomoku', '7,8\n9,6\n', /ambiguous.*--notation xy/],
  ['convert -', 'h8 i9', /no Game tag.*--game/],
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
