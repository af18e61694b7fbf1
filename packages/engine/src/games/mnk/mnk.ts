import { defineGame } from '../../define-game.js';
import type { GameType } from '../../position.js';
import type { Rules } from '../../rules.js';
import { readSquare, squareName, squareRange, type Size } from '../../squares.js';
import { quote } from '../../text.js';
import { prospectsOf } from './prospects.js';
import {
  copyState,
  EMPTY,
  emptySquares,
  mark,
  randomEmptySquare,
  startState,
  turnOf,
  winningLines,
  type MnkState,
  type Shape,
} from './state.js';

/** `Position.details` in k in a row. */
export interface MnkDetails {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** The length of line that wins. */
  readonly k: number;
}

const SHORTEST_SIDE = 3;
const LONGEST_SIDE = 20;

function readSize(text: string): string | undefined {
  const [, width, height = width] = /^(\d+)(?:\s*[x×]\s*(\d+))?$/.exec(text) ?? [];
  const sides = [Number(width), Number(height)];
  const fits = sides.every((side) => side >= SHORTEST_SIDE && side <= LONGEST_SIDE);
  return fits ? sides.join('x') : undefined;
}

function sidesOf(size: string): Size {
  const [width, height] = size.split('x').map(Number);
  return { width: width!, height: height! };
}

function readMove(size: Size, text: string): number | string {
  const count = size.width * size.height;
  const square = readSquare(size, text);
  if (square !== undefined) return square;
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= count) return Number(text) - 1;
  return `${quote(text)} is not a square; use ${squareRange(size)}, or 1 to ${count}`;
}

function mnkRules(shape: Shape): Rules<MnkState, MnkDetails> {
  const { width, height, k, seats } = shape;
  const names = Array.from({ length: width * height }, (_, square) => squareName(shape, square));
  return {
    seats,
    start: () => startState(shape),
    copy: copyState,
    turn: (state) => turnOf(shape, state),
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

/** k in a row for 2 to 4 seats, which includes tic-tac-toe and gomoku. */
export const mnk: GameType<MnkDetails> = defineGame({
  name: 'mnk',
  options: {
    size: {
      default: '3x3',
      expects: `a side such as 9, or two such as 7x6, from ${SHORTEST_SIDE} to ${LONGEST_SIDE}`,
      read: readSize,
    },
    k: { default: 3, min: 3, max: LONGEST_SIDE },
    players: { default: 2, min: 2, max: 4 },
  },
  aliases: { tictactoe: { size: '3x3', k: 3 }, gomoku: { size: '15x15', k: 5 } },
  whyInvalid({ size, k }) {
    const { width, height } = sidesOf(size);
    const longer = Math.max(width, height);
    return k <= longer ? null : `k=${k} does not fit on ${size}; k can be ${longer} at most`;
  },
  rules: ({ size, k, players }) => mnkRules({ ...sidesOf(size), k, seats: players }),
});
