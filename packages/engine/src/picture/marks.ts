/** Boards of tiles, on which each seat has a mark and a colour. */
import type { Position } from '../position.js';
import type { Seat } from '../rules.js';
import {
  CELL,
  COLOURS,
  frame,
  layOut,
  squareAround,
  strikes,
  type Drawing,
  type Numbers,
  type Place,
} from './layout.js';
import { element, label, placed } from './xml.js';

const ORIGIN = { x: 0, y: 0 };
const INKS = ['#ff7663', '#ffcd4a', '#f08df5', '#62dcf0'];
/** X, O, V and N as strokes of a pen. */
const STROKES = [
  'M-22-22 22 22M22-22-22 22',
  'M0-25a25 25 0 0 0 0 50a25 25 0 0 0 0-50',
  'M-23-22 0 24 23-22',
  'M-19 23V-23L19 23V-23',
];

export const inkOf = (seat: Seat): string => INKS[seat - 1] ?? COLOURS.chalk;

/** A seat's mark, or a piece's name, round the origin. */
export function mark(cell: Seat | string, ink?: string): string {
  const d = typeof cell === 'number' ? STROKES[cell - 1] : undefined;
  if (d === undefined) {
    const text = String(cell);
    return label(text, ORIGIN, Math.min(60, 105 / [...text].length), ink ?? COLOURS.chalk);
  }
  return element('path', {
    d,
    fill: 'none',
    stroke: ink ?? inkOf(cell as Seat),
    'stroke-width': 11.5,
    'stroke-linecap': 'round',
    'stroke-linejoin': 'round',
  });
}

/** The mark on a square. It moves aside for a number, which stands in the corner. */
export function markOn({ name, cell, x, y }: Place, numbers: Numbers): string {
  if (cell === null) return '';
  const number = numbers.get(name);
  if (number === undefined) return placed({ x, y }, 1, mark(cell));
  const text = String(number);
  return (
    placed({ x: x - 7, y: y - 10 }, 0.8, mark(cell)) +
    label(text, { x: x + 38 - 7.5 * text.length, y: y + 30 }, 25, COLOURS.chalk)
  );
}

export function drawMarks(position: Position, numbers: Numbers): Drawing {
  const layout = layOut(position);
  const places = layout.rows.flat();
  const tiles = places.map((place) =>
    element('rect', {
      ...squareAround(place, CELL - 6),
      rx: 11,
      ...(place.name === position.lastMove
        ? { fill: COLOURS.lit, stroke: COLOURS.label, 'stroke-width': layout.margin / 20 }
        : { fill: COLOURS.tile }),
    }),
  );
  const parts = [
    ...frame(layout, COLOURS.slate, COLOURS.label),
    ...tiles,
    element('g', { opacity: 0.5 }, ...strikes(position, layout, COLOURS.chalk, 10, 36)),
    ...places.map((place) => markOn(place, numbers)),
  ];
  return { ...layout, parts };
}
