import { readSquare, squareName } from '../../squares.js';
import { quote } from '../../text.js';
import { PIECE_NAMES, readPiece } from './pieces.js';
import { CALL, GIVE, inTray, NONE, SIZE, type QuartoState, type Variant } from './state.js';

const CALL_NAME = 'quarto';

const NAMES = [
  ...Array.from({ length: 16 }, (_, square) => squareName(SIZE, square)),
  ...PIECE_NAMES,
  CALL_NAME,
];

export const moveName = (move: number): string => NAMES[move]!;

const exampleInTray = (state: QuartoState): string =>
  PIECE_NAMES.find((_, piece) => inTray(state, piece))!;

export function readMove(state: QuartoState, text: string): number | string {
  if (text === CALL_NAME || text === `${CALL_NAME}!`) return CALL;
  const square = readSquare(SIZE, text);
  if (square !== undefined) return square;
  const piece = readPiece(text);
  if (piece !== undefined) return GIVE + piece;

  const giving = state.inHand === NONE;
  if (/^\d+$/.test(text) && Number(text) < 16) return Number(text) + (giving ? GIVE : 0);
  if (!giving) return `${quote(text)} is not a square; use a1 to d4, or 0 to 15`;
  const letters = `one letter each of S/T, W/B, C/Q and H/D, as in ${exampleInTray(state)}`;
  return `${quote(text)} is not a piece; use ${letters}, or 0 to 15`;
}

export function whyIllegal(variant: Variant, state: QuartoState, move: number): string | null {
  if (move === CALL) {
    if (!variant.mustCall) return 'there is nothing to call: in this game a line wins by itself';
    return state.callable ? null : 'there is no Quarto to call';
  }
  if (move < GIVE) {
    if (state.inHand === NONE) return `you must give a piece now, such as ${exampleInTray(state)}`;
    return state.cells[move] === NONE ? null : `${moveName(move)} is taken`;
  }
  if (state.inHand !== NONE) return `you must place ${PIECE_NAMES[state.inHand]} on a square first`;
  return inTray(state, move - GIVE) ? null : `${moveName(move)} is already on the board`;
}
