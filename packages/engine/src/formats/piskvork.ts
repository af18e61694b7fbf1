/** What Piskvork's two formats, `.psq` and `.rec`, have in common. */
import { squareName, type Size } from '../squares.js';
import { errorAt, LIMITS } from '../syntax/limits.js';
import type { Line } from '../syntax/lines.js';
import { printable, quote } from '../text.js';
import type { Step } from './steps.js';
import { lostByMover, type Ending } from './stones.js';

/** `x,y`, then the milliseconds taken. A spreadsheet may have changed the commas. */
export const MOVE = /^(-?\d+)\s*[,;\t]\s*(-?\d+)\s*(?:[,;\t]\s*(-?\d+(?:\.\d+)?)?)?$/;
/** The error code that follows the moves. */
export const CODE = /^-?\d+$/;
const TIME_OUT = '15';

/** A line without the end-of-file mark of DOS, or the quotes and empty cells of a spreadsheet. */
export const tidied = ({ text, number }: Line): Line => ({
  text: text
    // eslint-disable-next-line no-control-regex -- the end-of-file mark of DOS
    .replace(/[\x1a\u200b]/g, '')
    .replace(/\s{20,}/g, ' ')
    .replace(/(^|[,;\t])"([^"]*)"(?=[,;\t]|$)/g, '$1$2')
    .replace(/(?<![\s,;])[\s,;]+$/, '')
    .trim(),
  number,
});

export const nameOn = ({ text }: Line): string => printable(text).slice(0, LIMITS.tagLength);

/** Adds the move on a line. `first` is the number of the top row and the left column. */
export function addMove(steps: Step[], { text, number }: Line, size: Size, first: 0 | 1): void {
  const [x, y] = MOVE.exec(text)!
    .slice(1, 3)
    .map((digits) => Number(digits) - first) as [number, number];
  if (x < 0 || y < 0 || x >= size.width || y >= size.height) {
    throw errorAt(number, `${quote(text)} is off the board, which is ${size.width}x${size.height}`);
  }
  if (steps.push({ move: squareName(size, y * size.width + x), line: number }) > LIMITS.gameItems) {
    throw errorAt(number, `a game may have ${LIMITS.gameItems} moves at most`, 'too-large');
  }
}

/** The ending that an error code stands for, if any. */
export const endingOfCode = ({ text, number }: Line, stones: number): Ending | null =>
  text === TIME_OUT ? lostByMover(stones, 'time', number) : null;

export const notAMove = ({ text, number }: Line, format: string): Error =>
  errorAt(number, `${quote(text)} is not a move; a ${format} file has x,y,milliseconds`);
