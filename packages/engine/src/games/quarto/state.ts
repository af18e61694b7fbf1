import { DRAW, PLAYING, type Seat } from '../../rules.js';
import { straightLines } from '../../squares.js';
import { ALL_TRAITS, traitsOf } from './pieces.js';

/** A move is a square from 0 to 15, {@link GIVE} plus a piece, or {@link CALL}. */
export interface QuartoState {
  /** The piece on each square in reading order, or {@link NONE}. */
  readonly cells: Int8Array;
  /** One bit for each piece that has not been given yet. */
  tray: number;
  /** The piece to place, or {@link NONE} when one is to be given. */
  inHand: number;
  lastSquare: number;
  /** The last placement made a line, which nobody has called yet. */
  callable: boolean;
  turn: Seat;
  outcome: number;
}

export const NONE = -1;
export const GIVE = 16;
export const CALL = 32;
export const SIZE = { width: 4, height: 4 };

type Group = readonly number[];

/** The rows, columns and diagonals. */
export const LINES: readonly Group[] = straightLines(SIZE, 4);

/** The 2x2 blocks, each clockwise from its top left. */
export const BLOCKS: readonly Group[] = [0, 1, 2, 4, 5, 6, 8, 9, 10].map((corner) =>
  [0, 1, 5, 4].map((offset) => corner + offset),
);

/** The options of one game of Quarto. */
export interface Variant {
  /** Every set of four squares that can win. */
  readonly groups: readonly Group[];
  readonly groupsThrough: readonly (readonly Group[])[];
  readonly mustCall: boolean;
}

export function variantOf(blocks: boolean, mustCall: boolean): Variant {
  const groups = blocks ? [...LINES, ...BLOCKS] : LINES;
  const groupsThrough = Array.from({ length: 16 }, (_, square) =>
    groups.filter((group) => group.includes(square)),
  );
  return { groups, groupsThrough, mustCall };
}

export const startState = (): QuartoState => ({
  cells: new Int8Array(16).fill(NONE),
  tray: 0xffff,
  inHand: NONE,
  lastSquare: NONE,
  callable: false,
  turn: 1,
  outcome: PLAYING,
});

export const copyState = (state: QuartoState): QuartoState => ({
  cells: state.cells.slice(),
  tray: state.tray,
  inHand: state.inHand,
  lastSquare: state.lastSquare,
  callable: state.callable,
  turn: state.turn,
  outcome: state.outcome,
});

export const inTray = ({ tray }: QuartoState, piece: number): boolean =>
  (tray & (1 << piece)) !== 0;

export function legalMoves(state: QuartoState): number[] {
  const moves: number[] = [];
  if (state.inHand === NONE) {
    for (let piece = 0; piece < 16; piece++) if (inTray(state, piece)) moves.push(GIVE + piece);
  } else {
    for (let square = 0; square < 16; square++)
      if (state.cells[square] === NONE) moves.push(square);
  }
  if (state.callable) moves.push(CALL);
  return moves;
}

/** The traits that all four squares of a group share: none while one of them is empty. */
export function sharedTraits(cells: Int8Array, group: Group): number {
  let traits = ALL_TRAITS;
  for (let index = 0; index < 4; index++) {
    const piece = cells[group[index]!]!;
    if (piece === NONE) return 0;
    traits &= traitsOf(piece);
  }
  return traits;
}

/** The lines that the last placement made. Earlier ones were left uncalled, and are dead. */
export const freshLines = (variant: Variant, { cells, lastSquare }: QuartoState): Group[] =>
  variant.groupsThrough[lastSquare]!.filter((group) => sharedTraits(cells, group) !== 0);

function place(variant: Variant, state: QuartoState, square: number): void {
  state.cells[square] = state.inHand;
  state.inHand = NONE;
  state.lastSquare = square;
  let madeLine = false;
  for (const group of variant.groupsThrough[square]!) {
    madeLine ||= sharedTraits(state.cells, group) !== 0;
  }
  const wasLastPiece = state.tray === 0;
  state.callable = madeLine;
  if (madeLine && (wasLastPiece || !variant.mustCall)) state.outcome = state.turn;
  else if (wasLastPiece) state.outcome = DRAW;
}

export function apply(variant: Variant, state: QuartoState, move: number): void {
  if (move < GIVE) {
    place(variant, state, move);
  } else if (move === CALL) {
    state.outcome = state.turn;
  } else {
    state.inHand = move - GIVE;
    state.tray &= ~(1 << state.inHand);
    state.turn = 3 - state.turn;
  }
}
