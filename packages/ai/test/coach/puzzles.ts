// Checks of a puzzle's claims that ask the engine alone, in the plainest way.
import { expect } from 'vitest';
import { answerPuzzle, solvePuzzle } from '../../src/coach/puzzles/answer.js';
import {
  after,
  boardTaken,
  completesThree,
  forkSquares,
  liveWindows,
  threatensBoard,
  threatSquares,
  winsWithin,
} from './board-facts.js';

/** Whether the move that was just made wins in `turns`, its own included, with a four each time. */
function winsByFours(next, hero, turns) {
  if (next.outcome) return next.outcome.winner === hero;
  const [block, second] = threatSquares(next, hero);
  if (turns < 2 || !block || threatSquares(next, next.turn).length > 0) return false;
  if (second || !next.legalMoves.includes(block)) return true;
  const blocked = next.play(block);
  return foursOf(blocked).some((move) => winsByFours(blocked.play(move), hero, turns - 1));
}

const foursOf = (position) =>
  liveWindows(position, position.turn)
    .flatMap(({ empty }) => (empty.length <= 2 ? empty : []))
    .filter((move, at, all) => all.indexOf(move) === at && position.legalMoves.includes(move));

/** Whether the hero has a four, or a three: a square that would make threats past stopping. */
const hasThreat = (position, hero) =>
  threatSquares(position, hero).length > 0 || forkSquares(position, hero).length > 0;

const BOARDS = [...Array(9).keys()];

/** What each motif says of the position after a solution. */
const DEFINITIONS = {
  win: () => true,
  fork(next, hero, turns) {
    if (turns === 2) return threatSquares(next, hero).length > 1;
    // Either of the two threats outlives a block of the other.
    const [four] = threatSquares(next, hero);
    const blocks = four ? [four] : forkSquares(next, hero);
    const outlives = (block) =>
      !next.legalMoves.includes(block) || hasThreat(next.play(block), hero);
    return turns === 3 && blocks.length > 0 && blocks.every(outlives);
  },
  fours: (next, hero, turns) => turns > 2 && winsByFours(next, hero, turns),
  threes: (next, hero, turns) => turns > 2 && !winsByFours(next, hero, turns),
  sending: (next) => boardTaken(next) < 0 && next.details.forcedBoard !== null,
  'key-board': (next, hero) =>
    boardTaken(next) >= 0 && (next.outcome !== null || completesThree(next.details.owners, hero)),
  'safe-moves': (next, hero) =>
    boardTaken(next) < 0 &&
    BOARDS.some(
      (board) =>
        completesThree(next.details.owners, hero, board) && threatensBoard(next, hero, board),
    ),
  'free-move': (next, hero, turns) =>
    next.legalMoves
      .map((reply) => next.play(reply))
      .every(
        (at) => at.details.playableBoards.length > 1 || winsWithin(at, hero, turns - 2, Infinity),
      ),
  'safe-pieces': (next, hero, turns) => turns > 1 && next.turn === hero,
};

export function checkMotif(position, { turns, solutions }, motif) {
  for (const move of solutions) {
    const holds = DEFINITIONS[motif](position.play(move), position.turn, turns);
    expect([position.moves.join(' '), motif, move, holds]).toEqual([
      position.moves.join(' '),
      motif,
      move,
      true,
    ]);
  }
}

/** Plays a win out from one of its solutions. Gives the turns that were left over. */
export async function playOut(start, allowed, solution) {
  let [position, turns, move] = [start, allowed, solution];
  while (!position.outcome) {
    move ??= (await solvePuzzle({ position, turns }))[0];
    const { isRight, reply } = await answerPuzzle({ position, turns, move });
    expect([move, isRight]).toEqual([move, true]);
    [position, move] = [after(position, [move, ...reply]), undefined];
    if (reply.length > 0) turns--;
  }
  expect(position.outcome.winner).toBe(start.turn);
  return turns - 1;
}
