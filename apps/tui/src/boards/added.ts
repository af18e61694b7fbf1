// The board of a game of the user's own: its grid or its own drawing, and a list of the moves that
// have no square. The cursor rests on moves, so a square with two of them is two stops.
import type { Position, Square } from '@inarow/engine';
import { firstOf } from '@inarow/engine/internal';
import {
  clamp,
  landingsIn,
  landingsOn,
  lastSquareOf,
  listedMoves,
  pictureLines,
  playsColumns,
  squareOfMove,
} from '@inarow/session';
import { Canvas, type Rect, type Size } from '../draw/canvas.js';
import { widthOf } from '../draw/text.js';
import type { BoardView, Drawing, Scene, Stop } from './board.js';
import { markOf, noteOn } from './marks.js';
import { drawGrid, gridBoard, type Sign } from './mnk.js';

/** The list must fit beside the side column of an 80-column window. */
const LIST_WIDTH = 44;
/** A space on each side of a move's name, and room for the coach's sign. */
const PADDING = 5;

function listIn(position: Position): { rows: string[][]; pitch: number } {
  const pitch = PADDING + Math.max(0, ...position.legalMoves.map(widthOf));
  return { rows: listedMoves(position, clamp(Math.floor(LIST_WIDTH / pitch), 1, 10)), pitch };
}

function stopsOnGrid(position: Position): Stop[] {
  const { squares } = position.game;
  if (playsColumns(position)) return (squares[0] ?? []).flatMap((top) => stopsOn(position, top));
  // The cursor may cross squares with no move, or it would jump about.
  return squares.flat().flatMap((square) => {
    const stops = stopsOn(position, square);
    return stops.length > 0 ? stops : square;
  });
}

const stopsOn = (position: Position, square: Square): Stop[] =>
  landingsOn(position, square).map(({ move }, at, all) => ({
    name: move,
    row: square.row,
    column: square.column + at / all.length,
  }));

/** A square is labelled only if its label is the move to type. The cursor shows what would land. */
function signsIn(scene: Scene): Map<string, Sign> {
  const { position, cursor, theme } = scene;
  const aimed = landingsIn(position).find(({ move }) => move === cursor);
  const last = lastSquareOf(position);
  return new Map(
    position.game.squares.flat().map(({ name }) => {
      const isLast = name === last;
      if (position.legalMoves.includes(name)) return [name, { isLast }];
      const isAimed = name === aimed?.square?.name && aimed.cell !== null;
      const label = isAimed ? markOf(scene, aimed.cell).marker : '·';
      return [name, { isLast, label, style: theme.rule }];
    }),
  );
}

/** Each move of a square gets a slice of it, for the mouse. */
function spotsOfMoves(position: Position, ofSquares: Drawing['spots']): Map<string, Rect> {
  const { squares } = position.game;
  const isByColumn = playsColumns(position);
  const spots = new Map<string, Rect>();
  for (const square of isByColumn ? squares[0]! : squares.flat()) {
    const { x, y, width } = ofSquares.get(square.name)!;
    const foot = ofSquares.get((isByColumn ? squares.at(-1)![square.column]! : square).name)!;
    const height = foot.y + foot.height - y;
    const moves = landingsOn(position, square).map(({ move }) => move);
    for (const [at, move] of (moves.length > 0 ? moves : [square.name]).entries()) {
      const edge = (share: number): number => Math.round((width * share) / (moves.length || 1));
      spots.set(move, { x: x + edge(at), y, width: edge(at + 1) - edge(at), height });
    }
  }
  return spots;
}

function drawSquares(scene: Scene, room: Size): Drawing {
  const { position, cursor, notes } = scene;
  const onSquares = {
    ...scene,
    cursor: squareOfMove(position, cursor) ?? null,
    notes: notes?.flatMap((note) => {
      const move = note.aside ? lastSquareOf(position) : squareOfMove(position, note.move);
      return move ? { ...note, move } : [];
    }),
  };
  const drawing = drawGrid(onSquares, room, signsIn(scene));
  return { ...drawing, spots: spotsOfMoves(position, drawing.spots) };
}

function drawPicture({ position, theme }: Scene): Drawing {
  const lines = pictureLines(position);
  const canvas = new Canvas({ width: Math.max(0, ...lines.map(widthOf)), height: lines.length });
  lines.forEach((line, y) => canvas.write(0, y, line, theme.strong));
  return { canvas, spots: new Map() };
}

function drawWithList(scene: Scene, room: Size): Drawing {
  const { position, cursor, isOver, theme } = scene;
  const { rows, pitch } = listIn(position);
  const listed = isOver ? [] : rows;
  const left = { ...room, height: room.height - (listed.length && listed.length + 1) };
  const above = position.game.squares.length > 0 ? drawSquares(scene, left) : drawPicture(scene);
  if (listed.length === 0) return above;

  const top = above.canvas.height && above.canvas.height + 1;
  const width = Math.max(above.canvas.width, ...listed.map((row) => row.length * pitch));
  const canvas = new Canvas({ width, height: top + listed.length });
  canvas.paste(above.canvas);
  const spots = new Map(above.spots);
  listed.forEach((moves, row) =>
    moves.forEach((move, column) => {
      const rect = { x: column * pitch, y: top + row, width: widthOf(move) + 2, height: 1 };
      const note = noteOn(scene, move);
      canvas.write(rect.x, rect.y, `[${move}]`, move === cursor ? theme.selected : theme.label);
      if (note) canvas.write(rect.x + rect.width, rect.y, note.sign, theme.tone[note.tone]);
      spots.set(move, rect);
    }),
  );
  return { canvas, spots };
}

/** A drawing and a list shrink in play. In a frame of their first size, they stay where they are. */
function draw(scene: Scene, room: Size): Drawing {
  const drawing = drawWithList(scene, room);
  if (scene.position.game.squares.length > 0) return drawing;
  const first = drawWithList({ ...scene, position: firstOf(scene.position), isOver: false }, room);
  const side = (key: keyof Size): number =>
    Math.max(drawing.canvas[key], Math.min(first.canvas[key], room[key]));
  const canvas = new Canvas({ width: side('width'), height: side('height') });
  canvas.paste(drawing.canvas);
  return { ...drawing, canvas };
}

export const addedBoard: BoardView = {
  stops(position) {
    const below = position.game.squares.length;
    const listed = listIn(position).rows.flatMap((moves, row) =>
      moves.map((name, column) => ({ name, row: below + row, column })),
    );
    return [...stopsOnGrid(position), ...listed];
  },

  restAfter: (position, move) => (!playsColumns(position) && squareOfMove(position, move)) || move,

  caption: ({ position, cursor }) =>
    cursor && `${position.legalMoves.includes(cursor) ? 'move' : 'square'} ${cursor}`,

  measure(scene, room) {
    const isOnlyGrid = scene.position.game.squares.length > 0 && !listIn(scene.position).rows[0];
    return isOnlyGrid ? gridBoard.measure(scene, room) : draw(scene, room).canvas;
  },

  draw,
};
