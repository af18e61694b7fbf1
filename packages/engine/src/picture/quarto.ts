import { attributesOf, PIECE_NAMES } from '../games/quarto/pieces.js';
import type { QuartoDetails } from '../games/quarto/quarto.js';
import type { Position } from '../position.js';
import { COLOURS, frame, layOut, type Drawing, type Layout, type Numbers } from './layout.js';
import { element, gradient, label, placed, type Point } from './xml.js';

const FELT = { plain: '#3b8c86', dish: '#2f7a76', lit: '#52a59d' };
const WOODS = {
  white: { top: '#fff8e4', lit: '#f3e0b8', shaded: '#cbaa73', groove: '#a98650', hole: '#6b4c1f' },
  black: { top: '#7d6054', lit: '#46332c', shaded: '#221713', groove: '#0f0907', hole: '#0c0706' },
};
const SHELF = { gap: 6, height: 116, hand: 84, columns: 8 };

const paints = (): string[] =>
  Object.entries(WOODS).map(([colour, { lit, shaded }]) =>
    gradient('linear', { id: `turned-${colour}` }, [
      [0.28, lit],
      [1, shaded],
    ]),
  );

/** A piece seen from above and in front, with the centre of its base on the origin. */
function piece(name: string): string {
  const [size, colour, shape, top] = attributesOf(name);
  const wood = WOODS[colour as keyof typeof WOODS];
  const y = size === 'tall' ? -48 : -19;
  const groove = (d: string): string =>
    element('path', { d, fill: 'none', stroke: wood.groove, 'stroke-width': 1.4, opacity: 0.6 });
  const body =
    shape === 'round'
      ? [
          element('ellipse', { cx: 4, cy: 2.5, rx: 26, ry: 12.5, opacity: 0.25 }),
          element('path', {
            d: `M-23 ${y}V0a23 11.5 0 0 0 46 0V${y}Z`,
            fill: `url(#turned-${colour})`,
          }),
          groove('M-23-7a23 11.5 0 0 0 46 0'),
          element('ellipse', { cy: y, rx: 23, ry: 11.5, fill: wood.top }),
        ]
      : [
          element('path', { d: 'M-27 2 3 17.5 35 2 4-12Z', opacity: 0.25 }),
          element('path', { d: `M-28 ${y}V0L0 14V${y}Z`, fill: wood.lit }),
          element('path', { d: `M28 ${y}V0L0 14V${y}Z`, fill: wood.shaded }),
          groove('M-28-7 0 7 28-7'),
          element('path', { d: `M-28 ${y}l28 14 28-14-28-14Z`, fill: wood.top }),
        ];
  const hole = element('ellipse', { cy: y, rx: 13.5, ry: 6.8, fill: wood.hole });
  return body.join('') + (top === 'hollow' ? hole : '');
}

/** The piece in hand, and beside it the tray, where every piece has a place of its own. */
function shelf({ inHand, tray }: QuartoDetails, board: Layout): string[] {
  const { gap, height, hand, columns } = SHELF;
  const y = board.height + gap;
  const left = hand + gap;
  const step = (board.width - left - 12) / columns;
  const spares = PIECE_NAMES.map((name, at) => {
    const foot = {
      x: left + 6 + ((at % columns) + 0.5) * step,
      y: y + (at < columns ? 36 : 96),
    };
    return tray.includes(name)
      ? placed(foot, 0.66, piece(name))
      : element('ellipse', { cx: foot.x, cy: foot.y, rx: 16, ry: 8, fill: FELT.dish });
  });
  const held = { x: hand / 2, y: y + 74 };
  return [
    element('rect', { y, width: hand, height, rx: 16, fill: inHand ? FELT.lit : FELT.plain }),
    inHand
      ? placed(held, 1, piece(inHand))
      : element('ellipse', { cx: held.x, cy: held.y, rx: 26, ry: 13, fill: FELT.dish }),
    label('In hand', { x: held.x, y: y + 102 }, 13, COLOURS.chalk),
    element('rect', { x: left, y, width: board.width - left, height, rx: 16, fill: FELT.plain }),
    ...spares,
  ];
}

function badge(number: number, at: Point): string {
  return (
    element('circle', { cx: at.x, cy: at.y, r: 12, fill: COLOURS.slate }) +
    label(String(number), at, 14, COLOURS.chalk)
  );
}

export function drawQuarto(position: Position<QuartoDetails>, numbers: Numbers): Drawing {
  const layout = layOut(position);
  const lastPlaced = position.moves.findLast((move) => layout.places.has(move));
  const winners = position.winningLines.flat();
  const places = layout.rows.flat();
  const dishes = places.map(({ name, x, y }) => {
    const isLast = name === lastPlaced;
    const fill = winners.includes(name) ? COLOURS.accent : isLast ? FELT.lit : FELT.dish;
    const rim = isLast ? { stroke: COLOURS.chalk, 'stroke-width': 2 } : {};
    return element('ellipse', { cx: x, cy: y + 15, rx: 43, ry: 27, fill, ...rim });
  });
  const pieces = places.map(({ name, cell, x, y }) => {
    if (cell === null) return '';
    const number = numbers.get(name);
    const figure = placed({ x, y: y + 18 }, 1.1, piece(cell as string));
    return number === undefined ? figure : figure + badge(number, { x: x + 34, y: y + 32 });
  });
  const parts = [
    element('defs', {}, ...paints()),
    ...frame(layout, FELT.plain, COLOURS.chalk),
    ...dishes,
    ...pieces,
    ...shelf(position.details, layout),
  ];
  return { width: layout.width, height: layout.height + SHELF.gap + SHELF.height, parts };
}
