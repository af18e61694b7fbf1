import { paint, type Style } from './style.js';
import { graphemes, widthOf } from './text.js';

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Size {
  readonly x: number;
  readonly y: number;
}

export const contains = (rect: Rect, x: number, y: number): boolean =>
  x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;

export const fits = (size: Size, room: Size): boolean =>
  size.width <= room.width && size.height <= room.height;

/** A rectangle with a margin of one all round. */
export const around = ({ x, y, width, height }: Rect): Rect => ({
  x: x - 1,
  y: y - 1,
  width: width + 2,
  height: height + 2,
});

/** Four corners in reading order, then the horizontal and the vertical. */
export const FRAMES = { round: '╭╮╰╯─│', heavy: '┏┓┗┛━┃', double: '╔╗╚╝═║' } as const;

interface Cell {
  /** Empty in the right half of a wide character. */
  readonly text: string;
  readonly style: Style;
}

const BLANK: Cell = { text: ' ', style: {} };

/** A picture made of character cells. Whatever falls outside it is dropped. */
export class Canvas implements Size {
  readonly width: number;
  readonly height: number;
  readonly #rows: Cell[][];

  constructor({ width, height }: Size) {
    this.width = width;
    this.height = height;
    this.#rows = Array.from({ length: height }, () => Array<Cell>(width).fill(BLANK));
  }

  /** Writes one line. It keeps the background that is there, unless its style has its own. */
  write(x: number, y: number, text: string, style: Style = {}): void {
    const row = this.#rows[y];
    let column = x;
    for (const grapheme of graphemes(text)) {
      const width = widthOf(grapheme);
      const under = row?.[column]?.style;
      if (row && under && width > 0 && column + width <= this.width) {
        const kept = under.bg !== undefined || under.inverse;
        const merged = kept ? { bg: under.bg, inverse: under.inverse ?? false, ...style } : style;
        row[column] = { text: grapheme, style: merged };
        if (width > 1) row[column + 1] = { text: '', style: merged };
      }
      column += width;
    }
  }

  /** Writes lines in the middle of a rectangle. */
  centre(rect: Rect, lines: readonly string[], style?: Style): void {
    const top = rect.y + Math.floor((rect.height - lines.length) / 2);
    lines.forEach((line, row) => {
      this.write(rect.x + Math.ceil((rect.width - widthOf(line)) / 2), top + row, line, style);
    });
  }

  fill({ x, y, width, height }: Rect, style: Style): void {
    for (let row = y; row < y + height; row++) this.write(x, row, ' '.repeat(width), style);
  }

  /** Copies a canvas that is no larger into the top left corner. */
  paste(other: Canvas): void {
    other.#rows.forEach((cells, y) => this.#rows[y]!.splice(0, cells.length, ...cells));
  }

  /** Draws a rectangle's outermost cells with one of the {@link FRAMES}. */
  frame({ x, y, width, height }: Rect, frame: string, style: Style): void {
    const [topLeft, topRight, bottomLeft, bottomRight, across = '', down = ''] = frame;
    const rule = across.repeat(width - 2);
    this.write(x, y, `${topLeft}${rule}${topRight}`, style);
    for (let row = y + 1; row < y + height - 1; row++) {
      this.write(x, row, down, style);
      this.write(x + width - 1, row, down, style);
    }
    this.write(x, y + height - 1, `${bottomLeft}${rule}${bottomRight}`, style);
  }

  /** The painted lines of the canvas, or of a part of it. */
  lines(part: Rect = { x: 0, y: 0, width: this.width, height: this.height }): string[] {
    return this.#rows.slice(part.y, part.y + part.height).map((row) => {
      const cells = row.slice(part.x, part.x + part.width);
      // Half of a wide character cannot be shown.
      if (cells[0]?.text === '') cells[0] = BLANK;
      if (row[part.x + part.width]?.text === '') cells[cells.length - 1] = BLANK;
      let line = '';
      let run = '';
      cells.forEach(({ text, style }, index) => {
        run += text;
        if (cells[index + 1]?.style === style) return;
        line += paint(run, style);
        run = '';
      });
      return line;
    });
  }
}
