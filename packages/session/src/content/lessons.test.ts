import { expect, test } from 'vitest';
import { LESSONS, positionOf, RULES, tryLessonMove } from '../index.js';

const [ultimate, quarto, renju] = LESSONS.map(({ steps }) => steps);

const after = (position, moves) =>
  moves.split(' ').reduce((at, move) => at?.tryPlay(move).value, position);

/** White has to block row 8, and column h then gives a four with two ends. */
const isFourThree = (next) =>
  ['a1 i8', 'i8 h9 h10 h5', 'i8 h9 h5 h10'].every((line) => after(next, line)?.outcome);

test.each([
  [ultimate[0], (next) => next.details.forcedBoard === 2 && next.board[3][5] === 1],
  [ultimate[1], (next) => next.details.forcedBoard === 4],
  [ultimate[2], (next) => next.details.owners[4] === 1],
  [ultimate[3], (next) => next.previous.details.playableBoards.length === 8],
  [ultimate[4], (next) => next.outcome?.winner === 1],
  [quarto[0], (next) => next.lastMove.startsWith('TB')],
  [quarto[1], (next) => next.at(next.lastMove) === 'SWCH'],
  [quarto[2], (next) => next.details.shared.join() === 'tall'],
  [quarto[3], (next) => next.legalMoves.every((square) => !next.play(square).outcome)],
  [renju[2], (next) => isFourThree(next)],
  [renju[3], (next) => next.winningLines[0]?.length === 5],
  [renju[4], (next) => next.winningLines[0]?.length === 6],
  [renju[5], (next) => !next.legalMoves.includes('h8') && after(next, 'a1 h8')?.outcome],
])('step %# passes exactly the moves that do what it asks', (step, doesIt) => {
  const position = positionOf(step);
  const right = position.legalMoves.filter((move) => doesIt(position.play(move)));
  expect(right).not.toEqual([]);
  expect(position.legalMoves.filter((move) => tryLessonMove(step, move).passed)).toEqual(right);
});

test.each([
  [renju[0], 'double three'],
  [renju[1], 'double four'],
])('renju step %# is passed by trying its one forbidden point', (step, reason) => {
  const position = positionOf(step);
  expect(position.details.forbidden).toMatchObject([{ square: 'h8', reason }]);
  expect(tryLessonMove(step, 'H8')).toMatchObject({
    passed: true,
    position: { lastMove: position.lastMove },
  });
  expect(position.legalMoves.filter((move) => tryLessonMove(step, move).passed)).toEqual([]);
});

test('an illegal move gets its reason, and the board stays', () => {
  const { message, position } = tryLessonMove(ultimate[1], 'e5');
  expect([message, position.moves.length]).toEqual([
    expect.stringContaining('bottom-left board'),
    2,
  ]);
});

test('the diagrams show what their captions say', () => {
  const [line, foul, sent, alike] = RULES.map(({ diagram }) => positionOf(diagram));
  expect(foul.details.forbidden).toMatchObject([{ square: 'e5', reason: 'double three' }]);
  expect([line.outcome.winner, line.winningLines[0].toSorted()]).toEqual([1, ['a1', 'b2', 'c3']]);
  expect([sent.turn, sent.details.forcedBoard]).toEqual([1, 2]);
  expect([alike.winningLines[0][0], alike.details.shared]).toEqual(['a3', [['tall']]]);
});
