import { expect, test } from 'vitest';
import { findPosition } from '../../../test/random-games.js';
import { playMoves } from '../../index.js';
import { after } from '../../testing.js';

const X_TAKES_THE_CENTRE = '42 24 41 14 40';
const countOwned = ({ details }, seat) => details.owners.filter((owner) => owner === seat).length;

test('the square played sends the opponent to that board', () => {
  const position = after('ultimate', '40');
  expect(position.details.forcedBoard).toBe(0);
  expect(position.tryPlay('e5').error.message).toBe(
    'you must play in the top-left board (a7 to c9)',
  );
});

test('a won board stays playable when won=open', () => {
  const { details, legalMoves } = after('ultimate', `${X_TAKES_THE_CENTRE} 04`);
  expect([details.owners[4], details.forcedBoard, legalMoves.length]).toEqual([1, 4, 6]);
});

test('a closed board gives a free move, and takes no more', () => {
  const position = after('ultimate:won=closed', `${X_TAKES_THE_CENTRE} 04`);
  expect(position.details.playableBoards).toEqual([0, 1, 2, 3, 5, 6, 7, 8]);
  expect(position.tryPlay('e5').error.message).toContain('the centre board is won');
});

test('a move that closes the very board it sends to gives a free move', () => {
  expect(after('ultimate:won=closed', '43 34 45 54 44').details.forcedBoard).toBeNull();
});

test('a move that fills the very board it sends to gives a free move', () => {
  const position = after('ultimate', '40 04 41 14 42 24 43 34 45 54 46 64 47 74 48 84 44');
  expect(position.details.forcedBoard).toBeNull();
  expect(position.legalMoves).toHaveLength(64);
});

test('a later line on a won board changes nothing', () => {
  const position = after('ultimate', `${X_TAKES_THE_CENTRE} 04 44 46 64 47 74 48`);
  expect(['d4', 'e4', 'f4'].map((square) => position.at(square))).toEqual([2, 2, 2]);
  expect(position.details.owners[4]).toBe(1);
});

test('a drawn board counts for nobody', () => {
  const lines = ['012', '345', '678', '036', '147', '258', '048', '246'];
  const isDrawn = (position, board) =>
    position.details.owners[board] === null &&
    position.game.squares
      .flat()
      .every(({ name, number }) => number[0] !== board || position.at(name));
  const position = findPosition('ultimate:won=closed', (at) => {
    const { owners } = at.details;
    const twoAndADraw = (line) =>
      [...line].filter((board) => owners[board] === 1).length === 2 &&
      [...line].some((board) => isDrawn(at, board));
    return countOwned(at, 1) === 2 && countOwned(at, 2) < 3 && lines.some(twoAndADraw);
  });
  expect(position.outcome?.winner ?? null).toBeNull();
});

test('with no line, tiebreak=boards gives the game to the seat with more boards', () => {
  const drawn = findPosition(
    'ultimate:won=closed',
    (at) => at.outcome?.winner === null && countOwned(at, 2) > countOwned(at, 1),
  );
  expect(after('ultimate:won=closed,tiebreak=boards', drawn.moves).outcome).toEqual({ winner: 2 });
});

test.each(['f4', 'F4', '48', '4 8', '4,8', '8'])('at a prompt, %s is f4', (move) => {
  expect(after('ultimate', 'e5').play(move).lastMove).toBe('f4');
});

test('a lone digit is refused in a list, and when the move is free', () => {
  expect(playMoves(after('ultimate'), 'e5 8').error.message).toContain('names no board');
  expect(after('ultimate').tryPlay('8').error.message).toContain('names no board');
});
