/** A picture of square pixels, two to a character cell. Its height is in pixels. */
export function halfBlocks(
  width: number,
  height: number,
  isSet: (x: number, y: number) => boolean,
): string[] {
  return Array.from({ length: Math.ceil(height / 2) }, (_, row) =>
    Array.from({ length: width }, (_, x) => {
      const top = isSet(x, 2 * row);
      const bottom = 2 * row + 1 < height && isSet(x, 2 * row + 1);
      return ' ▀▄█'[Number(top) + 2 * Number(bottom)];
    }).join(''),
  );
}

/**
 * How many pixels a point lies from a mark's strokes. The point is counted from the middle, with y
 * downwards, and the strokes reach `r` from there.
 */
const SHAPES: Readonly<Record<string, (x: number, y: number, r: number) => number>> = {
  X: (x, y) => Math.abs(Math.abs(x) - Math.abs(y)),
  O: (x, y, r) => Math.abs(Math.hypot(x * 0.9, y) - 0.95 * r + 0.1),
  V: (x, y, r) => Math.abs(Math.abs(x) - (r - y) / 2),
  N: (x, y, r) => Math.min(Math.abs(Math.abs(x) - r), Math.abs(x - y)),
};

/** Drawn by hand, since so few pixels cannot be sampled well. */
const SMALL: Readonly<Record<string, readonly string[]>> = {
  X: ['▄   ▄', ' ▀▄▀ ', '▄▀ ▀▄'],
  O: [' ▄▄▄ ', '█   █', '▀▄▄▄▀'],
  V: ['▄   ▄', '█   █', ' ▀▄▀ '],
  N: ['▄   ▄', '█▀▄ █', '█  ▀█'],
};

const PLAIN: Readonly<Record<string, readonly string[]>> = {
  X: ['\\ /', ' X ', '/ \\'],
  O: ['.-.', '| |', "'-'"],
  V: ['\\   /', ' \\ / ', '  V  '],
  N: ['|\\  |', '| \\ |', '|  \\|'],
};

/** A marker drawn `rows` tall, an odd number from 3 up. Null for a marker that has no drawing. */
export function largeMark(marker: string, rows: number, ascii: boolean): readonly string[] | null {
  const distance = SHAPES[marker];
  if (!distance) return null;
  if (ascii) return PLAIN[marker]!;
  if (rows === 3) return SMALL[marker]!;
  // A margin of one pixel above and below.
  const r = rows - 1.5;
  const thickness = rows > 5 ? 1 : 0.7;
  return halfBlocks(2 * rows - 1, 2 * rows, (column, row) => {
    const [x, y] = [column - rows + 1, row - rows + 0.5];
    return Math.abs(y) <= r && distance(x, y, r) <= thickness;
  });
}
