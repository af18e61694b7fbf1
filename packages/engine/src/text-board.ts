import type { Cell } from './rules.js';
import { columnLetter, type Size } from './squares.js';

/** The marks of seats 1 to 4. */
export const MARKS: readonly string[] = Object.freeze(['X', 'O', 'V', 'N']);

function cellText(cell: Cell): string {
  if (cell === null) return '.';
  return typeof cell === 'string' ? cell : (MARKS[cell - 1] ?? String(cell));
}

interface Layout {
  /** The least width of a square, so that columns don't move as pieces arrive. */
  readonly cellWidth?: number;
  /** Draws a rule after every so many rows and columns. */
  readonly block?: number;
}

/** A board in ASCII, with row numbers on the left and column letters below. */
export function drawGrid(size: Size, at: (square: number) => Cell, layout: Layout = {}): string {
  const { width, height } = size;
  const texts = Array.from({ length: width * height }, (_, square) => cellText(at(square)));
  const cellWidth = Math.max(layout.cellWidth ?? 1, ...texts.map((text) => text.length));
  const startsBlock = (index: number): boolean => index > 0 && index % (layout.block ?? 0) === 0;
  const line = (label: string, cells: string[], rule: string): string => {
    const columns = cells.map(
      (text, column) => `${startsBlock(column) ? `${rule} ` : ''}${text.padEnd(cellWidth)}`,
    );
    return `${label.padStart(String(height).length)} ${columns.join(' ')}`.trimEnd();
  };

  const lines: string[] = [];
  const dashes = Array<string>(width).fill('-'.repeat(cellWidth));
  for (let row = 0; row < height; row++) {
    if (startsBlock(row)) lines.push(line('', dashes, '+').replace(/(?<=[-+]) /g, '-'));
    lines.push(line(String(height - row), texts.slice(row * width, (row + 1) * width), '|'));
  }
  const letters = Array.from({ length: width }, (_, column) => columnLetter(column));
  return [...lines, line('', letters, ' ')].join('\n');
}
