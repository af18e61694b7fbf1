import { DRAW, PLAYING } from '../../rules.js';
import { turnByCounts, type Arranger } from '../../set-up/arranger.js';
import { MARKS } from '../../text-board.js';
import { listOf } from '../../text.js';
import { EMPTY } from './line-rule.js';
import { shapeOf, type MnkOptions } from './mnk.js';
import { winningLines, type MnkState, type Shape } from './state.js';

/** The squares that are part of a line that wins. */
const winningSquares = (shape: Shape, state: MnkState): number[] =>
  [...state.cells.keys()].filter(
    (lastSquare) =>
      state.cells[lastSquare] !== EMPTY && winningLines(shape, { ...state, lastSquare }).length > 0,
  );

/** A mark without which nobody has won, so that it can have been the last move. */
const lastMoveAmong = (shape: Shape, state: MnkState, squares: number[]): number | undefined =>
  squares.find(
    (square) =>
      winningSquares(shape, { ...state, cells: state.cells.with(square, EMPTY) }).length === 0,
  );

export const mnkArranger: Arranger = {
  fields: [],
  fieldsOf: () => ({}),
  arrange({ options, rules, seats }, { cells, turn }) {
    const shape = shapeOf(options as unknown as MnkOptions);
    const state = rules.start() as MnkState;
    state.cells.set(cells.map((cell) => Number(cell ?? EMPTY)));
    state.marks = cells.filter((cell) => cell !== null).length;
    const winning = winningSquares(shape, state);
    const winners = [...new Set(winning.map((square) => state.cells[square]!))].sort();
    const [winner] = winners;
    const mover = turn ?? (winner ? (winner % seats) + 1 : turnByCounts(cells, seats));
    state.shift = (mover - 1 - (state.marks % seats) + seats) % seats;

    if (winner === undefined) {
      state.outcome = rules.legalMoves(state).length === 0 ? DRAW : PLAYING;
      return { state, problem: null };
    }
    const names = winners.map((side) => MARKS[side - 1]!);
    if (names.length > 1) {
      const problem = `${listOf(names, 'and')} each have a winning line, but the first line ends the game`;
      return { state, problem };
    }
    const last = lastMoveAmong(shape, state, winning);
    if (last === undefined) {
      return { state, problem: `${names[0]} has more winning lines than one move can make` };
    }
    if (mover === winner) {
      return { state, problem: `${names[0]} already has a winning line, and so cannot be to move` };
    }
    return { state: { ...state, lastSquare: last, outcome: winner }, problem: null };
  },
};
