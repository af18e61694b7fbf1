import type { Position, Square, UltimateDetails } from '@inarow/engine';
import { BOARD_NAMES } from '@inarow/engine/internal';
import { smallBoardOf } from '@inarow/session';
import { around, Canvas, FRAMES, type Rect, type Size } from '../draw/canvas.js';
import { fitSentence } from '../draw/names.js';
import { widthOf } from '../draw/text.js';
import { firstToFit, type BoardView, type Scene } from './board.js';
import { cellAt, drawEdges, drawRules, labelOf, sizeOf, type Grid } from './grid.js';
import { drawMarker, drawSquare, noteOn } from './marks.js';

type UltimateScene = Scene<UltimateDetails>;

interface Layout extends Size {
  /** One small board, inside its frame. */
  readonly grid: Grid;
}

const GUTTER = 2;

function layout(width: number, height: number, ruled: boolean): Layout {
  const grid = { rows: 3, columns: 3, cell: { width, height }, ruled };
  const inner = sizeOf(grid);
  return { grid, width: GUTTER + 3 * (inner.width + 3) - 1, height: 3 * (inner.height + 2) + 1 };
}

const LAYOUTS = [
  layout(7, 3, true),
  layout(5, 1, true),
  layout(4, 1, true),
  layout(4, 1, false),
  layout(3, 1, false),
  layout(2, 1, false),
];

const squaresOf = (position: Position, board: number): Square[] =>
  position.game.squares.flat().filter((square) => smallBoardOf(square) === board);

const isPlayable = ({ position, isOver }: UltimateScene, board: number): boolean =>
  !isOver && position.details.playableBoards.includes(board);

/** Labels in narrower squares would run together. */
const hasLabels = ({ cell }: Grid): boolean => cell.width > 2;

/** The position that the move under the cursor would make, if the game would go on from it. */
function preview({ position, cursor, isSketch }: UltimateScene): Position<UltimateDetails> | null {
  const played = cursor === null || isSketch ? null : position.tryPlay(cursor);
  return played?.ok && !played.value.outcome ? played.value : null;
}

/** The frame tells whether a board is in play, by its weight, and who owns it, by its title. */
function drawFrame(canvas: Canvas, rect: Rect, scene: UltimateScene, board: number): void {
  const { position, sides, theme } = scene;
  const { owners } = position.details;
  const owner = sides[(owners[board] ?? 0) - 1];
  const playable = isPlayable(scene, board);
  const won = squaresOf(position, board).some(({ name }) =>
    position.winningLines.flat().includes(name),
  );

  let style = playable ? theme.accent : theme.rule;
  if (owner && !playable) style = theme.player(owner.colour);
  if (won) canvas.frame(rect, FRAMES.double, style);
  else canvas.frame(rect, playable ? FRAMES.heavy : FRAMES.round, style);
  if (owner) canvas.centre({ ...rect, height: 1 }, [` ${owner.marker} `], theme.lit(owner.colour));
}

function drawSmallBoard(
  canvas: Canvas,
  inner: Rect,
  grid: Grid,
  scene: UltimateScene,
  board: number,
): [string, Rect][] {
  const { position, sides, theme } = scene;
  const squares = squaresOf(position, board);
  const rects = squares.map(({ row, column }) => cellAt(grid, inner, row % 3, column % 3));
  const owner = sides[(position.details.owners[board] ?? 0) - 1];
  const lit = squares.some(({ name }) => position.winningLines.flat().includes(name));
  const playable = isPlayable(scene, board);
  const justPlayed = squares.some(({ name }) => name === position.lastMove);
  const closed = position.game.options.won === 'closed' && !justPlayed;
  const showsSquares =
    scene.isSketch || squares.some(({ name }) => scene.numbers?.has(name) || noteOn(scene, name));

  if (owner && (lit || closed) && !showsSquares) {
    // Its squares no longer matter, so the board becomes one large mark.
    const style = lit ? theme.lit(owner.colour) : theme.player(owner.colour);
    if (lit) canvas.fill(inner, style);
    drawMarker(canvas, inner, owner.marker, style, theme.ascii);
  } else {
    if (owner) canvas.fill(inner, theme.raised);
    drawRules(canvas, grid, inner, theme.rule);
    squares.forEach((square, index) => {
      // Names such as c3 would be lost among numbered marks such as O3.
      const label =
        playable && hasLabels(grid) && !scene.numbers?.size ? labelOf(square, scene) : '·';
      drawSquare(canvas, rects[index]!, scene, { name: square.name, label });
    });
  }
  return squares.map(({ name }, index) => [name, rects[index]!]);
}

export const ultimateBoard: BoardView<UltimateDetails> = {
  stops: (position) => position.details.playableBoards.flatMap((each) => squaresOf(position, each)),

  caption(scene, width) {
    const next = preview(scene);
    if (!next) return null;
    const { name } = scene.sides[next.turn! - 1]!;
    const board = BOARD_NAMES[next.details.forcedBoard ?? -1];
    const whole = board ? `sends ${name} to the ${board} board` : `lets ${name} play in any board`;
    const caption = fitSentence(`${scene.cursor} ${whole}`, scene.sides, width);
    return caption.endsWith(' board') ? caption : `next: ${board ?? 'any'} board`;
  },

  fitsNumbers: (room) => hasLabels(firstToFit(LAYOUTS, room).grid),

  measure: (_, room) => firstToFit(LAYOUTS, room),

  draw(scene, room) {
    const { theme, cursor, sides } = scene;
    const { grid, ...size } = firstToFit(LAYOUTS, room);
    const canvas = new Canvas(size);
    const small = sizeOf(grid);
    const next = preview(scene);
    const spots = new Map<string, Rect>();

    BOARD_NAMES.forEach((_, board) => {
      const x = GUTTER + 1 + (board % 3) * (small.width + 3);
      const inner = { x, y: 1 + Math.floor(board / 3) * (small.height + 2), ...small };
      drawFrame(canvas, around(inner), scene, board);
      for (const [name, rect] of drawSmallBoard(canvas, inner, grid, scene, board)) {
        spots.set(name, rect);
      }
      if (next?.details.playableBoards.includes(board)) {
        const { marker, colour } = sides[next.turn! - 1]!;
        const sign = ` ${marker} next `;
        const foot = { x, y: inner.y + inner.height, width: small.width, height: 1 };
        if (widthOf(sign) <= foot.width) canvas.centre(foot, [sign], theme.player(colour));
      }
    });
    drawEdges(canvas, scene, spots, { right: 1, bottom: size.height - 1 });
    const pointed = spots.get(cursor ?? '');
    if (pointed && pointed.height > 1) canvas.frame(around(pointed), FRAMES.heavy, theme.accent);
    return { canvas, spots, axes: { width: GUTTER, height: 1 } };
  },
};
