/** The width and height of a board. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

const LETTER_A = 'a'.charCodeAt(0);

export const columnLetter = (column: number): string => String.fromCharCode(LETTER_A + column);

/**
 * Squares are indexed in reading order, but named from the bottom left:   0 1 2    a3 b3 c3
 *                                                                         3 4 5    a2 b2 c2
 *                                                                         6 7 8    a1 b1 c1
 */
export const squareName = ({ width, height }: Size, square: number): string =>
  `${columnLetter(square % width)}${height - Math.floor(square / width)}`;

/** "a1 to c3". */
export const squareRange = (size: Size): string => `a1 to ${squareName(size, size.width - 1)}`;

/**
 * The index of the square that lower-case `text` names, a reason if that lies off the board, or
 * `undefined` if the text is not a letter and a number at all.
 */
export function readSquare(size: Size, text: string): number | string | undefined {
  if (!/^[a-z]\d{1,3}$/.test(text)) return undefined;
  const column = text.charCodeAt(0) - LETTER_A;
  const row = size.height - Number(text.slice(1));
  if (column < size.width && row >= 0 && row < size.height) return row * size.width + column;
  return `${text} is off the board, which runs from ${squareRange(size)}`;
}

/** The four ways a line can run, as steps of column and row. */
export const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
] as const;

/** Every straight run of `length` squares on a board. */
export function straightLines({ width, height }: Size, length: number): number[][] {
  const lines: number[][] = [];
  for (const [across, down] of DIRECTIONS) {
    for (let square = 0; square < width * height; square++) {
      const lastColumn = (square % width) + across * (length - 1);
      const lastRow = Math.floor(square / width) + down * (length - 1);
      if (lastColumn < 0 || lastColumn >= width || lastRow >= height) continue;
      lines.push(Array.from({ length }, (_, step) => square + step * (down * width + across)));
    }
  }
  return lines;
}
