/** Stones on the crossings of a wooden board. */
import type { MnkDetails } from '../games/mnk/details.js';
import { starPoints } from '../games/mnk/goban.js';
import { BLACK } from '../games/mnk/line-rule.js';
import { nextSideOf } from '../games/mnk/sides.js';
import type { Position } from '../position.js';
import {
  COLOURS,
  frame,
  layOut,
  strikes,
  type Drawing,
  type Layout,
  type Numbers,
  type Place,
} from './layout.js';
import { inkOf, mark } from './marks.js';
import { element, gradient, label, placed } from './xml.js';

const LINE = '#5f3f13';
const RED = '#f0412c';
const RADIUS = 46;

const paints = (): string[] => [
  gradient('linear', { id: 'wood', x2: 1, y2: 1 }, [
    [0, '#eec884'],
    [1, '#dcaa5a'],
  ]),
  gradient('radial', { id: 'stone-1', cx: 0.36, cy: 0.3, r: 0.75 }, [
    [0, '#667075'],
    [0.45, '#1e2528'],
    [1, '#07090a'],
  ]),
  gradient('radial', { id: 'stone-2', cx: 0.36, cy: 0.3, r: 0.8 }, [
    [0.3, '#fff'],
    [1, '#c9cbc4'],
  ]),
];

function grid({ rows }: Layout): string[] {
  const [first, last] = [rows[0]![0]!, rows.at(-1)!.at(-1)!];
  const lines = [
    ...rows.map((row) => `M${first.x} ${row[0]!.y}H${last.x}`),
    ...rows[0]!.map(({ x }) => `M${x} ${first.y}V${last.y}`),
  ];
  const edge = `M${first.x} ${first.y}H${last.x}V${last.y}H${first.x}Z`;
  return [
    element('path', { d: lines.join(''), stroke: LINE, 'stroke-width': 2.6, opacity: 0.8 }),
    element('path', { d: edge, fill: 'none', stroke: LINE, 'stroke-width': 5 }),
    ...starPoints(rows[0]!.length, rows.length).map(([row, column]) => {
      const { x, y } = rows[row]![column]!;
      return element('circle', { cx: x, cy: y, r: 9, fill: LINE });
    }),
  ];
}

/** Black and white tell two seats apart. With more, a stone has its seat's colour and mark. */
function stone(position: Position, place: Place, numbers: Numbers): string {
  const side = place.cell as number;
  const isPlain = position.game.seats === 2;
  const ink = isPlain && side === BLACK ? COLOURS.chalk : COLOURS.slate;
  const number = numbers.get(place.name);
  const origin = { x: 0, y: 0 };
  let face = isPlain ? '' : placed(origin, 0.72, mark(side, ink));
  if (number !== undefined) face = label(String(number), origin, number > 99 ? 38 : 48, ink);
  const isWinning = position.winningLines.some((line) => line.includes(place.name));
  const ring = (r: number, stroke: string): string =>
    element('circle', { r, fill: 'none', stroke, 'stroke-width': 8 });
  const rings = [
    isWinning ? ring(RADIUS, isPlain ? RED : COLOURS.chalk) : '',
    place.name !== position.lastMove
      ? ''
      : face
        ? ring(RADIUS - 4, isPlain ? RED : ink)
        : ring(19, ink),
  ];
  return placed(
    place,
    1,
    element('circle', { cx: 3, cy: 5, r: RADIUS, fill: LINE, opacity: 0.35 }),
    element('circle', { r: RADIUS, fill: isPlain ? `url(#stone-${side})` : inkOf(side) }),
    face,
    ...rings,
  );
}

export function drawGoban(position: Position<MnkDetails>, numbers: Numbers): Drawing {
  const layout = layOut(position);
  const isBlackToMove = !position.outcome && nextSideOf(position) === BLACK;
  const forbidden = isBlackToMove ? (position.details.forbidden ?? []) : [];
  const taken = layout.rows.flat().filter(({ cell }) => cell !== null);
  const parts = [
    element('defs', {}, ...paints()),
    ...frame(layout, 'url(#wood)', LINE),
    ...grid(layout),
    ...forbidden.map(({ square }) => placed(layout.places.get(square)!, 0.8, mark(BLACK, RED))),
    // Under the stones, so that it hides no number.
    ...strikes(position, layout, position.game.seats === 2 ? RED : COLOURS.chalk, 18, 66),
    ...taken.map((place) => stone(position, place, numbers)),
  ];
  return { ...layout, parts };
}
