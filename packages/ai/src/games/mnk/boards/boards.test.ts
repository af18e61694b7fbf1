import { describe, expect, test } from 'vitest';
import { randomGame } from '../../../../test/positions.js';
import { AppealBoard, WINNING } from './appeal-board.js';
import { EMPTY, layoutOf, squaresPlayed } from './layout.js';
import { patternBoardOf } from './rule-boards.js';
import {
  MAKES_FIVE,
  MAKES_FORK,
  MAKES_FOUR,
  MOVER,
  TERMS,
  WAITER,
} from '../evaluation/patterns.js';
import { RunBoard } from './run-board.js';
import { GRAINS } from '../evaluation/scores.js';

const FOR_TWO = ['size=4,k=3', 'size=6x4,k=4', 'size=7,k=5', 'size=3x20,k=5', 'size=20x3,k=7'];
const FOR_MORE = ['size=5,k=4,players=3', 'size=4x6,k=3,players=4'];

const positionsOf = (options) => [1, 2, 3].flatMap((seed) => randomGame(`mnk:${options}`, seed));
const rising = (squares) => squares.toSorted((one, other) => one - other);

/** The squares on which the engine lets a seat win, once it has also marked `extra`. */
function winsByEngine(position, seat, extra) {
  const { rules } = position.game;
  const state = position.copyState();
  if (extra !== undefined) state.cells[extra] = seat + 1;
  // The engine tells whose turn it is from the number of marks.
  state.marks = seat;
  return rules.legalMoves(state).filter((square) => {
    const next = rules.copy(state);
    rules.apply(next, square);
    return rules.outcome(next) === seat + 1;
  });
}

describe.each(FOR_TWO)('the pattern board of %s', (options) => {
  test('has the fives, forks and fours that the engine has', () => {
    for (const position of positionsOf(options)) {
      const board = patternBoardOf(layoutOf(position), squaresPlayed(position));
      const empty = position.game.rules.legalMoves(position.copyState());
      for (const seat of [0, 1]) {
        const squaresWith = (threat) => empty.filter((at) => board.threatOf(at, seat) === threat);
        const fives = winsByEngine(position, seat);
        expect([squaresWith(MAKES_FIVE), board.fives(seat)]).toEqual([fives, fives.length]);
        if (fives.length > 0) {
          expect(fives).toContain(board.find(MAKES_FIVE, seat));
          continue;
        }
        const made = empty.map((square) => winsByEngine(position, seat, square).length);
        const forks = empty.filter((_, at) => made[at] > 1);
        const fours = empty.filter((_, at) => made[at] === 1);
        expect([squaresWith(MAKES_FORK), board.forks(seat)]).toEqual([forks, forks.length]);
        expect([squaresWith(MAKES_FOUR), board.fours(seat)]).toEqual([fours, fours.length]);
      }
    }
  });

  test('keeps its balance equal to the sum over its squares, also as moves are undone', () => {
    const last = positionsOf(options).at(-1);
    const played = squaresPlayed(last);
    const board = patternBoardOf(layoutOf(last), played);
    const { terms, tempo } = board.patterns[0];
    for (; played.length > 0; played.pop(), board.undo()) {
      const fresh = patternBoardOf(layoutOf(last), played);
      expect([board.squares, board.hash, board.lock]).toEqual([
        fresh.squares,
        fresh.hash,
        fresh.lock,
      ]);
      const term = (square, seat, at) => terms[board.patternOf(square, seat) * TERMS + at];
      const grains = board.squares.reduce(
        (sum, _, square) =>
          sum + term(square, board.turn, MOVER) - term(square, board.turn ^ 1, WAITER),
        0,
      );
      expect(board.balance).toBe(Math.trunc(grains / GRAINS) + tempo);
    }
  });
});

test.each([...FOR_TWO, ...FOR_MORE])(
  'the boards of runs agree with the engine in %s',
  (options) => {
    for (const position of positionsOf(options)) {
      const layout = layoutOf(position);
      const runs = new RunBoard(layout, squaresPlayed(position));
      const { appeals, cells, turn } = new AppealBoard(layout, squaresPlayed(position));
      expect([runs.turn + 1, turn + 1]).toEqual([position.turn, position.turn]);
      for (let seat = 0; seat < layout.seats; seat++) {
        const wins = winsByEngine(position, seat);
        const winning = (at) => cells[at] === EMPTY && appeals[seat * layout.area + at] >= WINNING;
        expect(rising(runs.winningSquares(seat))).toEqual(wins);
        expect([...cells.keys()].filter(winning)).toEqual(wins);
        expect(runs.canWin(seat)).toBe(position.game.rules.canWin(position.copyState(), seat + 1));
      }
    }
  },
);
