import type { UltimateDetails } from '../games/ultimate/ultimate.js';
import type { Position } from '../position.js';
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
import { inkOf, mark, markOn } from './marks.js';
import { element, placed } from './xml.js';

const GAP = 28;

/** A small board. It is lit if the next move may go there, and bears its winner's mark. */
function smallBoard(position: Position<UltimateDetails>, index: number, centre: Place): string[] {
  const { owners, playableBoards, forcedBoard } = position.details;
  const owner = owners[index];
  const box = { ...squareAround(centre, 3 * CELL), rx: 22 };
  const look = playableBoards.includes(index)
    ? {
        fill: COLOURS.lit,
        stroke: inkOf(position.turn!),
        'stroke-width': index === forcedBoard ? 7 : 2.5,
      }
    : { fill: COLOURS.tile };
  const d = 'M-50-136v272M50-136v272M-136-50h272M-136 50h272';
  const won = owner
    ? [
        element('rect', { ...box, fill: inkOf(owner), opacity: 0.13 }),
        element('g', { opacity: 0.36 }, placed(centre, 4.1, mark(owner))),
      ]
    : [];
  return [
    element('rect', { ...box, ...look }),
    ...won,
    placed(
      centre,
      1,
      element('path', { d, stroke: COLOURS.label, 'stroke-width': 2.5, opacity: 0.4 }),
    ),
  ];
}

export function drawUltimate(position: Position<UltimateDetails>, numbers: Numbers): Drawing {
  const layout = layOut(position, GAP);
  const centres = [1, 4, 7].flatMap((row) => [1, 4, 7].map((column) => layout.rows[row]![column]!));
  const last = layout.places.get(position.lastMove ?? '');
  const outline = { fill: 'none', stroke: COLOURS.chalk, 'stroke-width': 3, rx: 16 };
  const parts = [
    ...frame(layout, COLOURS.slate, COLOURS.label),
    ...centres.flatMap((centre, index) => smallBoard(position, index, centre)),
    last ? element('rect', { ...squareAround(last, CELL - 8), ...outline }) : '',
    ...strikes(position, layout, COLOURS.chalk, 14, 120),
    ...layout.rows.flat().map((place) => markOn(place, numbers)),
  ];
  return { ...layout, parts };
}
