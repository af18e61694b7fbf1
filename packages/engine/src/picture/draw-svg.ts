import { InarowError } from '../errors.js';
import { usesStones } from '../games/mnk/goban.js';
import { mnk } from '../games/mnk/mnk.js';
import { quarto } from '../games/quarto/quarto.js';
import { ultimate } from '../games/ultimate/ultimate.js';
import type { Position } from '../position.js';
import { drawGoban } from './goban.js';
import { CELL, type Drawing, type Numbers } from './layout.js';
import { drawMarks } from './marks.js';
import { drawQuarto } from './quarto.js';
import { drawUltimate } from './ultimate.js';
import { wrap } from './wrap.js';
import { element, escaped, placed } from './xml.js';

export interface PictureOptions {
  /** The number to show on each square that has one. */
  readonly numbers?: Numbers | undefined;
  /** A heading above the board. */
  readonly title?: string | undefined;
  /** Text below the board, such as a comment. */
  readonly caption?: string | undefined;
}

// All in pixels.
const BOARD_SIDE = 640;
const SMALLEST_SQUARE = 40;
const NARROWEST_TEXT = 480;
const PADDING = 20;

const TITLE = { size: 24, weight: 700, fill: '#0e2a30', mostLines: 3 };
const CAPTION = { size: 17, weight: 400, fill: '#33494d', mostLines: 24 };
const LINE_HEIGHT = 1.4;
const BOLD_WIDENS = 1.12;

function drawBoard(position: Position, numbers: Numbers): Drawing {
  if (position.game.squares.length === 0) {
    throw new InarowError('bad-argument', `${position.game.name} has no grid of squares to draw`);
  }
  if (position.is(ultimate)) return drawUltimate(position, numbers);
  if (position.is(quarto)) return drawQuarto(position, numbers);
  if (position.is(mnk) && usesStones(position)) return drawGoban(position, numbers);
  return drawMarks(position, numbers);
}

/** Wrapped text from `top` down. Its height includes the space under it. */
function paragraph(text: string, style: typeof TITLE, top: number, width: number): Drawing {
  const { size, weight, fill, mostLines } = style;
  const lines = wrap(text, width / size / (style === TITLE ? BOLD_WIDENS : 1), mostLines);
  const parts = lines.map((line, at) => {
    const y = top + size * (at * LINE_HEIGHT + 1);
    const look = { fill, 'font-size': size, 'font-weight': weight };
    return element('text', { x: PADDING, y, ...look }, escaped(line));
  });
  const height = lines.length > 0 ? Math.ceil(lines.length * size * LINE_HEIGHT) + PADDING / 2 : 0;
  return { width, height, parts };
}

/** A position as an SVG document that needs no other file. Throws for a game with no grid. */
export function drawSvg(position: Position, options: PictureOptions = {}): string {
  const { numbers = new Map(), title = '', caption = '' } = options;
  const board = drawBoard(position, numbers);
  const scale = Math.max(BOARD_SIDE / Math.max(board.width, board.height), SMALLEST_SQUARE / CELL);
  const inner = Math.round(Math.max(board.width * scale, title || caption ? NARROWEST_TEXT : 0));

  const above = paragraph(title, TITLE, PADDING, inner);
  const corner = { x: PADDING + (inner - board.width * scale) / 2, y: PADDING + above.height };
  const bottom = corner.y + Math.round(board.height * scale);
  const below = paragraph(caption, CAPTION, bottom + PADDING * 0.75, inner);
  const [width, height] = [inner + 2 * PADDING, bottom + PADDING + below.height];

  const [name = position.game.spec] = wrap(title, 200, 1);
  const parts = [
    element('title', {}, escaped(name)),
    element('rect', { width, height, fill: '#fff' }),
    ...above.parts,
    placed(corner, scale, ...board.parts),
    ...below.parts,
  ];
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    role: 'img',
    'font-family': "system-ui, 'Segoe UI', Helvetica, Arial, sans-serif",
  };
  return `${element('svg', root, `\n${parts.join('\n')}\n`)}\n`;
}
