import { currentRound } from '@inarow/session';
import { expect, test } from 'vitest';
import { readFiles, readPasted } from './importing.js';

const outcome = (read) =>
  read.ok ? read.value.map((match) => currentRound(match).position.moves) : read.error.message;

test.each([
  ' https://example.org/play/#game=tictactoe&moves=b2,a2\n',
  '#game=tictactoe&moves=b2,a2',
  '[Game "tictactoe"] b2 a2',
  '[Game "tictactoe"] {from #game=quarto} b2 a2',
])('pasted %j is read', (text) => {
  expect(outcome(readPasted(text))).toEqual([['b2', 'a2']]);
});

test('a pasted link that is wrong gives the reason of a link, not of a record', () => {
  expect(outcome(readPasted('https://example.org/#game=quatro'))).toMatch(/^unknown game/);
});

test('files are read as bytes, and their matches joined', async () => {
  const files = [
    new File([Buffer.from('\ufeff[Game "gomoku"] h8', 'utf16le')], 'a.inarow'),
    new File(['[Game "quarto"] TBQD'], 'b.inarow'),
  ];
  expect(outcome(await readFiles(files))).toEqual([['h8'], ['TBQD']]);
});

test('a file that is wrong, too large or unreadable is refused by name', async () => {
  const good = new File(['[Game "quarto"]'], 'good.inarow');
  const folder = Object.assign(new File([], 'folder'), { arrayBuffer: () => Promise.reject() });
  const reasonFor = async (file) => outcome(await readFiles([good, file]));
  expect(await reasonFor(new File(['[Game "chess"]'], 'bad'))).toMatch(/^bad: line 1: unknown game/);
  expect(await reasonFor(new File([new Uint8Array(3e6)], 'big'))).toBe('big: it is larger than 2 MB');
  expect(await reasonFor(folder)).toBe('folder: it cannot be read');
});
