/**
 * Ink turns every line of every frame into styled cells and back. Its own way of doing that costs
 * most of a frame, so the build puts these three functions in its place. They know only the codes
 * for colours and weights, which is all that the app draws with.
 */
import { graphemes } from '../draw/text.js';

interface Cell {
  readonly value: string;
  /** The codes in force. Cells of one run share the array. */
  readonly styles: readonly string[];
}

// eslint-disable-next-line no-control-regex -- the start of a style code
const STYLE_CODE = /\x1b\[([\d;]*)m/;
const RESET = '\x1b[0m';

/** The code that ends the style which `code` starts. A code that ends a style is its own. */
function closerOf(code: number): number {
  if (code === 1) return 22;
  if (code < 10) return code + 20;
  if (code < 30) return code;
  return code < 40 || (code >= 90 && code < 100) ? 39 : 49;
}

/** Text and style codes by turns, text first. */
export const tokenize = (line: string): string[] => line.split(STYLE_CODE);

export function styledCharsFromTokens(tokens: readonly string[]): Cell[] {
  const open = new Map<number, string>();
  const cells: Cell[] = [];
  tokens.forEach((token, index) => {
    if (index % 2 === 0) {
      const styles = [...open.values()];
      if (token) for (const value of graphemes(token)) cells.push({ value, styles });
      return;
    }
    const code = Number.parseInt(token) || 0;
    if (code === 0) open.clear();
    else if (code === closerOf(code)) open.delete(code);
    else open.set(closerOf(code), token);
  });
  return cells;
}

export function styledCharsToString(cells: readonly Cell[]): string {
  let line = '';
  let current = '';
  for (const { value, styles } of cells) {
    const wanted = styles.length === 0 ? '' : styles.join(';');
    if (wanted !== current) line += (current && RESET) + (wanted && `\x1b[${wanted}m`);
    current = wanted;
    line += value;
  }
  return line + (current && RESET);
}
