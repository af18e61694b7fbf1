import type { QuartoDetails } from '@inarow/engine';
import { PIECE_NAMES } from '@inarow/engine/internal';
import { describePiece } from '@inarow/session';
import { around, Canvas, FRAMES, type Rect, type Size } from '../draw/canvas.js';
import { firstToFit, type BoardView, type Drawing, type Scene } from './board.js';
import { cellAt, drawEdges, drawRules, labelOf, sizeOf, type Grid } from './grid.js';
import { drawEmpty, noteOn, noteText } from './marks.js';
import { drawPiece } from './quarto-piece.js';

type QuartoScene = Scene<QuartoDetails>;

interface Layout extends Size {
  readonly board: Grid;
  /** Its cells are the size of a tall piece. */
  readonly tray: Grid;
  /** Columns for the row numbers. */
  readonly gutter: number;
}

function layout(piece: Size, padding: number, gutter: number): Layout {
  const tray = { rows: 4, columns: 4, cell: piece, ruled: true };
  const board = { ...tray, cell: { ...piece, width: piece.width + 2 * padding } };
  const gap = 1 + 2 * padding;
  const width = gutter + sizeOf(board).width + 2 + gap + sizeOf(tray).width + 2;
  // A title above the frames, and the column letters below them.
  return { board, tray, gutter, width, height: sizeOf(board).height + 4 };
}

const SMALL = { width: 6, height: 3 };
const LAYOUTS = [
  layout({ width: 10, height: 5 }, 1, 2),
  layout({ width: 10, height: 5 }, 0, 2),
  layout(SMALL, 1, 2),
  layout(SMALL, 0, 2),
  layout({ width: 4, height: 1 }, 0, 2),
];

const TRAY = PIECE_NAMES.map((name, piece) => ({ name, row: piece >> 2, column: piece & 3 }));

const below = (rect: Rect): Rect => ({ ...rect, y: rect.y + rect.height, height: 1 });

/** The square that was filled last, which stays marked while the next piece is given. */
const lastPlaced = ({ position }: QuartoScene): string | undefined =>
  position.moves.findLast((move) => /^[a-d]\d$/.test(move));

function drawBoard(canvas: Canvas, layout: Layout, scene: QuartoScene): Map<string, Rect> {
  const { position, sides, cursor, theme } = scene;
  const { board, tray, gutter } = layout;
  const area = { x: gutter + 1, y: 2, ...sizeOf(board) };
  const spots = new Map<string, Rect>();
  canvas.write(area.x, 0, 'Board', theme.muted);
  canvas.frame(around(area), FRAMES.round, theme.rule);
  drawRules(canvas, board, area, theme.rule);

  for (const square of position.game.squares.flat()) {
    const rect = cellAt(board, area, square.row, square.column);
    const piece = position.at(square.name);
    spots.set(square.name, rect);
    if (typeof piece === 'string') {
      if (square.name === cursor) canvas.fill(rect, theme.raised);
      const x = rect.x + (rect.width - tray.cell.width) / 2;
      drawPiece(canvas, { ...rect, ...tray.cell, x }, piece, theme);
    } else {
      drawEmpty(canvas, rect, scene, { name: square.name, label: labelOf(square, scene) });
    }
  }

  const winner = sides[(position.outcome?.winner ?? 0) - 1];
  for (const name of position.winningLines.flat()) {
    canvas.frame(around(spots.get(name)!), FRAMES.double, theme.player(winner!.colour));
  }
  const last = scene.numbers?.size ? undefined : lastPlaced(scene);
  for (const [name, rect] of spots) {
    // A piece fills its square, so a sign stands under it.
    const note = position.at(name) === null ? undefined : noteOn(scene, name);
    if (note) canvas.centre(below(rect), [`▴${note.sign}`], theme.tone[note.tone]);
    else if (name === last) canvas.centre(below(rect), ['▴last'], theme.strong);
  }
  drawEdges(canvas, scene, spots, { right: gutter - 1, bottom: layout.height - 1 });
  return spots;
}

function drawTray(canvas: Canvas, { tray, width }: Layout, scene: QuartoScene): Map<string, Rect> {
  const { position, sides, labels, isOver, theme } = scene;
  const { inHand, tray: left } = position.details;
  const size = sizeOf(tray);
  const origin = { x: width - size.width - 1, y: 2 };
  const spots = new Map<string, Rect>();
  canvas.write(
    origin.x,
    0,
    `Tray · ${left.length + Number(Boolean(isOver && inHand))} left`,
    theme.muted,
  );

  TRAY.forEach(({ name, row, column }, number) => {
    const rect = cellAt(tray, origin, row, column);
    if (name !== inHand && !left.includes(name)) return canvas.centre(rect, ['·'], theme.rule);
    spots.set(name, rect);
    drawPiece(canvas, rect, name, theme);
    if (labels === 'numbers' && inHand === null && !position.outcome && !isOver) {
      canvas.centre(below(rect), [`${number}`], theme.label);
    }
  });

  const held = spots.get(inHand ?? '');
  const holder = sides[(position.turn ?? 0) - 1];
  if (held && holder && !isOver) {
    const style = theme.player(holder.colour);
    canvas.frame(around(held), FRAMES.double, style);
    canvas.centre(
      { ...around(held), height: 1 },
      [held.height > 1 ? 'in hand' : 'hand'],
      theme.lit(holder.colour),
    );
  }
  return spots;
}

/** They are drawn last, since the cursor's frame runs through the row under a piece. */
function drawTrayNotes(canvas: Canvas, spots: Drawing['spots'], scene: Scene): void {
  for (const { name } of TRAY) {
    const [note, rect] = [noteOn(scene, name), spots.get(name)];
    if (!note || !rect) continue;
    canvas.centre(
      below(rect),
      [` ${noteText(note, rect.width - 2)} `],
      scene.theme.tone[note.tone],
    );
  }
}

export const quartoBoard: BoardView<QuartoDetails> = {
  stops: ({ details, game }) =>
    details.inHand ? game.squares.flat() : TRAY.filter(({ name }) => details.tray.includes(name)),

  caption({ position, cursor, isOver, isSketch, notes }) {
    // In the editor the cursor stays on the board, and the one note is on the brush.
    const piece = isSketch ? notes?.[0]?.move : (position.details.inHand ?? cursor);
    if (!piece || position.outcome || isOver) return null;
    return describePiece(piece);
  },

  // On offer whether or not there is a line, so that the key gives nothing away.
  call: ({ options }) => (options.call === 'manual' ? { move: 'quarto', label: 'Quarto!' } : null),

  measure: (_, room) => firstToFit(LAYOUTS, room),

  spellsPieces: (room) => firstToFit(LAYOUTS, room) === LAYOUTS.at(-1),

  draw(scene, room) {
    const chosen = firstToFit(LAYOUTS, room);
    const canvas = new Canvas(chosen);
    const spots = new Map([
      ...drawBoard(canvas, chosen, scene),
      ...drawTray(canvas, chosen, scene),
    ]);
    const pointed = spots.get(scene.cursor ?? '');
    if (pointed) canvas.frame(around(pointed), FRAMES.heavy, scene.theme.accent);
    drawTrayNotes(canvas, spots, scene);
    for (const [square, number] of scene.numbers ?? []) {
      canvas.centre(below(spots.get(square)!), [`▴${number}`], { bold: true, inverse: true });
    }
    return { canvas, spots, axes: { width: chosen.gutter, height: 1 } };
  },
};
