import type { Position } from '@inarow/engine';
import { MARKS } from '@inarow/engine/internal';
import { pad, widthOf } from '../draw/text.js';

/** The lines under a board that say what is to be played next. */
const NEXT_MOVE = /^(Next board|In hand): /;

/** False for Quarto, whose pieces belong to nobody. */
export const showsMarkers = ({ details }: Position): boolean => !('inHand' in Object(details));

/**
 * The engine's text board, with the players' own markers in place of X, O, V and N. A round that is
 * over has no next move, even if it ended by resignation or agreement.
 */
export function textBoard(position: Position, markers: readonly string[], isOver: boolean): string {
  const lines = String(position)
    .split('\n')
    .filter((line) => !isOver || !NEXT_MOVE.test(line));
  const isUsual = markers.every((marker, at) => marker === MARKS[at]);
  if (isUsual || !showsMarkers(position)) return lines.join('\n');
  const markerOf = (mark: string): string => markers[MARKS.indexOf(mark)] ?? mark;
  const width = Math.max(...markers.map(widthOf));
  const letters = lines.findIndex((line) => /^ +a b c/.test(line));
  const drawn = (line: string, at: number): string => {
    if (at > letters) return line.replace(/^[XOVN](?= )/, markerOf);
    // Columns alternate with single spaces, after the row numbers.
    const gutter = lines[letters]!.indexOf('a');
    const cells = [...line.slice(gutter)].map((cell, column) => {
      if (column % 2 === 1) return cell;
      return line.includes('+') ? cell.padEnd(width, '-') : pad(markerOf(cell), width);
    });
    return (line.slice(0, gutter) + cells.join('')).trimEnd();
  };
  return lines.map(drawn).join('\n');
}
