import type { Position } from '@inarow/engine';
import { hasColours, MARKS } from '@inarow/engine/internal';
import { addedGame, forbiddenIn } from '@inarow/session';
import { pad, widthOf } from '../draw/text.js';
import { blackText, markerOfSide } from './stones.js';

/** The lines under a board that say what is to be played next. */
const NEXT_MOVE = /^(Next board|In hand): /;
const FORBIDDEN = '#';

/** False for Quarto, whose pieces belong to nobody. */
export const showsMarkers = ({ details }: Position): boolean => !('inHand' in Object(details));

/** In a drawing or a piece of the user's own, an X may be anything. */
const hasOwnLetters = ({ game, board }: Position): boolean =>
  addedGame(game) !== undefined &&
  (!game.rules.grid || !!game.rules.draw || board.flat().some((cell) => typeof cell === 'string'));

/** Who is Black, and where Black may not play. */
function legendOf(position: Position, markers: readonly string[], isOver: boolean): string[] {
  if (!hasColours(position.game)) return [];
  const points = forbiddenIn(position).map(({ square, reason }) => `${square} (${reason})`);
  return [
    `${blackText(position, markers) || 'B is Black and W is White; nobody has a colour yet'}.`,
    ...(points.length > 0 && !isOver
      ? [`Forbidden for Black, marked ${FORBIDDEN}: ${points.join(', ')}.`]
      : []),
  ];
}

/**
 * The engine's text board, with the players' own markers in place of X, O, V and N. A round that is
 * over has no next move, even if it ended by resignation or agreement.
 */
export function textBoard(position: Position, markers: readonly string[], isOver: boolean): string {
  const lines = String(position)
    .split('\n')
    .filter((line) => !isOver || !NEXT_MOVE.test(line));
  const isUsual = !hasColours(position.game) && markers.every((marker, at) => marker === MARKS[at]);
  if (isUsual || !showsMarkers(position) || hasOwnLetters(position)) return lines.join('\n');
  const markerOf = (mark: string): string =>
    MARKS.includes(mark) ? markerOfSide(position, markers, MARKS.indexOf(mark) + 1) : mark;
  const forbidden = new Set(isOver ? [] : forbiddenIn(position).map(({ square }) => square));
  const width = Math.max(...markers.map(widthOf));
  const letters = lines.findIndex((line) => /^ +a b c/.test(line));
  const drawn = (line: string, at: number): string => {
    if (at > letters) return line.replace(/^[XOVN](?= )/, markerOf);
    // Columns alternate with single spaces, after the row numbers.
    const gutter = lines[letters]!.indexOf('a');
    const cells = [...line.slice(gutter)].map((cell, column) => {
      if (column % 2 === 1) return cell;
      if (line.includes('+')) return cell.padEnd(width, '-');
      const square = position.game.squares[at]?.[column / 2]?.name ?? '';
      return pad(forbidden.has(square) ? FORBIDDEN : markerOf(cell), width);
    });
    return (line.slice(0, gutter) + cells.join('')).trimEnd();
  };
  return [...lines.map(drawn), ...legendOf(position, markers, isOver)].join('\n');
}
