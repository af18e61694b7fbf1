import type { Position } from '@inarow/engine';
import { clamp, turnsOf, type Round, type Turn } from '@inarow/session';
import { COORDINATES, type Notation } from '../../boards/notation.js';
import type { Size } from '../../draw/canvas.js';
import { paint } from '../../draw/style.js';
import { pad, widthOf } from '../../draw/text.js';
import type { Theme } from '../../draw/theme.js';

const NUMBER_WIDTH = 5;

interface Spelling {
  /** Each goes after the move that brings the game to that length. */
  readonly signs?: ReadonlyMap<number, string>;
  readonly notation?: Notation;
}

/** The moves, numbered as in a record, in a column for each seat if there is room. */
export function moveLines(
  round: Round,
  shown: Position,
  room: Size,
  theme: Theme,
  { signs, notation = COORDINATES }: Spelling = {},
): string[] {
  const turns = turnsOf(round);
  const textOf = (step: Position): string =>
    notation.say(step.lastMove!) + (signs?.get(step.moves.length) ?? '');
  const textWidth = ({ positions }: Turn): number => positions.map(textOf).join(' ').length;
  const columnWidth = Math.max(3, ...turns.map(textWidth)) + 1;
  const seats = round.seats.length;
  const across = NUMBER_WIDTH + seats * columnWidth - 1 <= room.width ? seats : 1;
  // From a set-up position any seat may move first, and the columns before its own stay blank.
  const blanks = turns[0] ? round.seats.indexOf(turns[0].player) % across : 0;
  const rows = Array.from({ length: Math.ceil((blanks + turns.length) / across) }, (_, row) =>
    turns.slice(Math.max(0, row * across - blanks), (row + 1) * across - blanks),
  );

  const cell = ({ player: { colour, marker }, positions }: Turn): string => {
    const style = { ...theme.player(colour), bold: false };
    const moves = positions.map((step) =>
      paint(textOf(step), step === shown ? theme.lit(colour) : style),
    );
    const signed = across === 1 && NUMBER_WIDTH + columnWidth + widthOf(marker) <= room.width;
    return [...(signed ? [paint(marker, style)] : []), ...moves].join(' ');
  };
  const current = rows.findIndex((row) => row.some(({ positions }) => positions.includes(shown)));
  const top = clamp(
    current - Math.floor(room.height / 2),
    0,
    Math.max(0, rows.length - room.height),
  );
  const gap = clamp(Math.floor((room.width - NUMBER_WIDTH) / across), columnWidth, columnWidth + 2);
  return rows.slice(top, top + room.height).map((row) => {
    const isFirst = row === rows[0];
    const number = isFirst || row[0]!.player === round.seats[0] ? `${row[0]!.number}.` : '';
    const cells = row.map((turn, column) => pad(cell(turn), column < row.length - 1 ? gap : 0));
    if (isFirst) cells.unshift(pad(paint('...', theme.muted), gap).repeat(blanks));
    return `${paint(number.padStart(NUMBER_WIDTH - 1), theme.muted)} ${cells.join('')}`;
  });
}
