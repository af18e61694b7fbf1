import { after } from '@inarow/engine/testing';
import { expect, test } from 'vitest';
import { QUARTOS, quietPosition } from '../../../test/quarto.js';
import { searchTree } from '../../search-tree.js';

const THREE_LEFT =
  'SWQD a4 SBQD b4 TWCD c4 SWCH d4 SBCD a3 TBCH b3 TWCH d3 TWQD b2 SBCH c2 TBQH d2 TBCD a1 SWQH b1 SWCD d1 TWQH';
const treeOf = (game, moves) => searchTree({ position: after(game, moves) });

test('a node is one turn, in numbers and in rising order', async () => {
  const lines = await treeOf('quarto', THREE_LEFT);
  expect(lines.at(-1)).toBe('ROOT:<14,15,C>-(<6,6,U>-(<8,16,C>)<8,6,U,Q!>) -1');
  expect(lines.map((line) => /<(\d+,\d+),/.exec(line)[1]).join(' ')).toBe(
    '6,6 6,15 8,6 8,15 14,6 14,15',
  );
});

test('a placement and its call are one winning turn', async () => {
  expect(await treeOf('quarto:call=manual', THREE_LEFT)).toEqual(
    await treeOf('quarto', THREE_LEFT),
  );
});

test('a win is shown once, with the lowest piece left', async () => {
  const lines = await treeOf('quarto', '0 0 1 1 2 2 3');
  expect(lines.filter((line) => line.startsWith('ROOT:<3,'))).toEqual(['ROOT:<3,4,C,Q!> 1']);
});

test('a turn with nothing to place has square 16', async () => {
  expect((await treeOf('quarto', ''))[0]).toBe('ROOT:<16,0,C>-(...) ?');
  const missed = await treeOf('quarto:call=manual', '0 0 1 1 2 2 3 3 4');
  expect(missed).toContain('ROOT:<16,5,C,Q!> 1');
});

test.each(QUARTOS)('from five empty squares of %s the tree is whole', async (spec) => {
  let largest = 0;
  for (let seed = 0; seed < 4 || largest <= 2000; seed++) {
    const position = quietPosition(spec, 5, seed, { giving: seed % 2 === 1 });
    const text = (await searchTree({ position })).join('\n');
    expect(text).not.toMatch(/\.\.\.|\?|cut/);
    largest = Math.max(largest, text.split('<').length - 1);
  }
});

test('from six empty squares, or to a size that was asked for, the tree is cut', async () => {
  const cut = async (empty, size) =>
    (await searchTree({ position: quietPosition('quarto', empty, 1, { giving: true }), size })).at(
      -1,
    );
  expect(await cut(6)).toBe('The tree is cut to 2000 nodes at most.');
  expect(await cut(5, 50)).toBe('The tree is cut to 50 nodes at most.');
});
