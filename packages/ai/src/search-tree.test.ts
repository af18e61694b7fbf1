import { after } from '@inarow/engine/testing';
import { expect, test } from 'vitest';
import { start } from '../test/positions.js';
import { searchTree } from './search-tree.js';

const nodesIn = (lines) => lines.join('').split('<').length - 1;

test('each root has a line, with its whole tree and its value', async () => {
  expect(await searchTree({ position: after('tictactoe', 'a3 b3 c3 b2 b1 a1') })).toEqual([
    'ROOT:<a2,C>-(<c2,U>-(<c1,C>)<c1,U>-(<c2,C>)) 0',
    'ROOT:<c2,C>-(<a2,U>-(<c1,C,!>)<c1,U>-(<a2,C>)) 0',
    'ROOT:<c1,C>-(<a2,U>-(<c2,C,!>)<c2,U>-(<a2,C>)) 0',
  ]);
});

test('a turn of several moves is one node, and x marks a turn that loses', async () => {
  const lines = await searchTree({ position: start('pebbles:pile=6,last=loses') });
  expect(lines).toContain('ROOT:<take1 take3,C>-(<take1,U>-(<take1,C,x>)<take2,U,x>) -1');
});

test('a cut tree says so, and its values reach beyond the cut', async () => {
  const lines = await searchTree({ position: after('tictactoe', 'a1'), size: 10 });
  expect(lines).toContain('ROOT:<b2,C>-(...) 0');
  expect(lines).toContain('ROOT:<c3,C>-(...) -1');
  expect(lines.at(-1)).toBe('The tree is cut to 10 nodes at most.');
});

test.each([
  ['tictactoe', 9],
  ['mnk:size=20,k=5,players=4', 400],
  ['ultimate', 81],
  ['quarto:call=manual', 16],
])('the empty board of %s gives every root within the size', async (spec, roots) => {
  const lines = await searchTree({ position: start(spec) });
  expect(lines.filter((line) => /^ROOT:<.* [0?]$/.test(line))).toHaveLength(roots);
  expect(nodesIn(lines)).toBeLessThanOrEqual(2000);
});

test('a finished game has no tree', async () => {
  expect(await searchTree({ position: after('tictactoe', 'a1 b1 a2 b2 a3') })).toEqual([]);
});

test('an abort rejects with its reason', async () => {
  const controller = new AbortController();
  const tree = searchTree({ position: after('gomoku'), signal: controller.signal });
  controller.abort(new Error('enough'));
  await expect(tree).rejects.toThrow('enough');
});
