import { readFileSync, writeFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from './command.js';
import { click, KEYS, open } from './screen.js';

const { down, right, enter, escape } = KEYS;

test('an SGF file is imported in its encoding, and exported as .psq', async () => {
  const home = scratchFolder();
  const sgf = '(;CA[cp1251]PB[\xc8\xe2\xe0\xed]PW[Hal]RU[Renju];B[hh];W[ig]LB[ih:a])';
  writeFileSync(join(home, 'club.sgf'), sgf, 'latin1');
  const terminal = await open('', { home });
  await click(terminal, 'History', 'Your games will appear here');
  await terminal.press('i', 'In this folder');
  await terminal.press(`club.sgf${enter}`, '1 label was left out');
  await terminal.shows(/Иван[^]*Move 2 of 2/);
  await terminal.press('e', 'for Piskvork');
  await terminal.press(down + down + enter, 'Exported to');
  const exported = readdirSync(home).find((name) => name.endsWith('.psq'));
  expect(readFileSync(join(home, exported), 'utf8')).toContain(
    '8,8,0\n9,7,0\nИван\nHal\n-1\n*,Renju',
  );
  await terminal.press(escape, '1 game');
});

test('pasted pairs of numbers are imported once the form has settled them', async () => {
  const terminal = await open();
  await terminal.press('\x1b[200~1,1\r0,2\r2,1\x1b[201~', '(3 lines pasted)');
  await terminal.press(enter, /ambiguous[^]*Game\s+and\s+Numbers/);
  await terminal.press(down + right + down + right, 'x,y from 0');
  await terminal.press(enter, 'Tic-tac-toe · Move 3 of 3');
});
