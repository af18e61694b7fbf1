import type { Rules } from '../../rules.js';
import { readSquare, squareName, squareRange, type Size } from '../../squares.js';
import { quote } from '../../text.js';
import type { MnkDetails } from './details.js';
import { EMPTY } from './line-rule.js';
import { prospectsOf } from './prospects.js';
import {
  copyState,
  emptySquares,
  mark,
  randomEmptySquare,
  sideToMove,
  startState,
  winningLines,
  type MnkState,
  type Shape,
} from './state.js';

function readMove(size: Size, text: string): number | string {
  const count = size.width * size.height;
  const square = readSquare(size, text);
  if (square !== undefined) return square;
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= count) return Number(text) - 1;
  return `${quote(text)} is not a square; use ${squareRange(size)}, or 1 to ${count}`;
}

type Given = 'grid' | 'readMove' | 'whyIllegal' | 'randomMove' | 'canWin' | 'evaluate' | 'details';

export type PlainRules = Rules<MnkState, MnkDetails> &
  Required<Pick<Rules<MnkState, MnkDetails>, Given>>;

/** The kernel of a game in which the seats take turns, and every empty square is a legal move. */
export function plainRules(shape: Shape): PlainRules {
  const { width, height, k, seats } = shape;
  const names = Array.from({ length: width * height }, (_, square) => squareName(shape, square));
  return {
    seats,
    start: () => startState(shape),
    copy: copyState,
    turn: (state) => sideToMove(shape, state),
    legalMoves: emptySquares,
    apply: (state, square) => mark(shape, state, square),
    outcome: (state) => state.outcome,
    moveName: (square) => names[square]!,
    grid: {
      width,
      height,
      at: ({ cells }, square) => cells[square] || null,
      number: (square) => String(square + 1),
    },
    readMove: (_, text) => readMove(shape, text),
    whyIllegal: ({ cells }, square) =>
      cells[square] === EMPTY ? null : `${names[square]} is taken`,
    randomMove: randomEmptySquare,
    ...prospectsOf(shape),
    winningLines: (state) => winningLines(shape, state),
    details: () => ({ width, height, k }),
  };
}
