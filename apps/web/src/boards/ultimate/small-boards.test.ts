import { after } from '@inarow/engine/testing';
import { expect, test } from 'vitest';
import { layOut } from '../layout.js';
import { boardsAfter, smallBoards } from './small-boards.js';

const CENTRE_WON = '42 24 41 14 40';
const centreOf = (position) => smallBoards(position, layOut(position.game))[4];

test('a won board is covered by its owner only when it takes no more moves', () => {
  expect(centreOf(after('ultimate', CENTRE_WON))).toMatchObject({ owner: 1, settled: false });
  expect(centreOf(after('ultimate:won=closed', CENTRE_WON))).toMatchObject({
    owner: 1,
    settled: true,
  });
});

test('a preview knows when a move gives a free move', () => {
  expect(boardsAfter(after('ultimate', CENTRE_WON), 'b8')).toEqual([4]);
  expect(boardsAfter(after('ultimate:won=closed', CENTRE_WON), 'b8')).toEqual([
    0, 1, 2, 3, 5, 6, 7, 8,
  ]);
  expect(boardsAfter(after('ultimate', CENTRE_WON), 'i1')).toEqual([]);
});
