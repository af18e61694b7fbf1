import { clamp, type Round } from '@inarow/session';
import type { Drawing, Scene } from '../../boards/board.js';
import { allowsNumbers, notationOf, type Notation } from '../../boards/notation.js';
import { viewOf } from '../../boards/views.js';
import { fits, type Size } from '../../draw/canvas.js';

export const NARROW = 17;
/** Just what is left beside a numbered 15x15 board in 80 columns. */
const NARROWEST = 15;
const ROOMY_WINDOW = 110;

/** The inside of the board's panel, beside a column of that width. */
const boardRoom = (body: Size, side: number): Size => ({
  width: body.width - side - 2,
  height: body.height - 2,
});

/** What the column beside the board has to hold. */
interface Needs {
  /** The minimax tree. */
  readonly hasTree?: boolean;
  /** A smaller board is better than a narrow column, as long as its pieces keep their shapes. */
  readonly prefersSide?: boolean;
}

/** The width of the column beside the board. It gives way where the board needs the room. */
function sideWidth(scene: Scene, body: Size, { hasTree, prefersSide }: Needs): number {
  const view = viewOf(scene.position.game);
  const area = (side: number): number => {
    const room = boardRoom(body, side);
    const size = view.measure(scene, room);
    // A board that is too tall scrolls whatever stands beside it.
    return fits({ ...size, height: 0 }, room) ? size.width * size.height : 0;
  };
  const usual = clamp(Math.floor(body.width / 4), 30, 40);
  const widths = [usual, 24, NARROW].filter((side) => side < body.width / 2);
  if (hasTree) {
    const half = Math.floor(body.width / 2);
    return [half, ...widths].find((side) => area(side) > 0) ?? half;
  }
  if (prefersSide) {
    const wide = clamp(Math.floor(body.width / 3), usual, 50);
    const fitting = [wide, ...widths].filter((side) => area(side) > 0);
    const drawn = fitting.find((side) => !view.spellsPieces?.(boardRoom(body, side)));
    return drawn ?? fitting[0] ?? widths[0] ?? 0;
  }
  if (body.width >= ROOMY_WINDOW && area(usual) > 0) return usual;
  const largest = Math.max(0, ...widths.map(area));
  if (largest > 0) return widths.find((side) => area(side) === largest)!;
  return widths.length > 0 && area(NARROWEST) > 0 ? NARROWEST : 0;
}

/** A board as a screen shows it, and the notation that the rest of the screen must then use. */
export interface BoardLayout {
  /** The width of the column beside the board. */
  readonly side: number;
  readonly drawing: Drawing;
  readonly caption: (width: number) => string | null;
  readonly notation: Notation;
}

interface Wishes extends Omit<Scene, 'position' | 'isOver'>, Needs {
  /** The column's width where the board leaves no room for one. */
  readonly leastSide?: number;
}

export function layOutBoard(round: Round, body: Size, wishes: Wishes): BoardLayout {
  const { leastSide = 0, ...look } = wishes;
  const { position, result } = round;
  const view = viewOf(position.game);
  const labels = allowsNumbers(round) ? look.labels : 'coordinates';
  const scene: Scene = { ...look, position, labels, isOver: result !== null };
  const side = sideWidth(scene, body, wishes) || leastSide;
  const room = boardRoom(body, side);
  const notation = notationOf(
    position.game,
    view.fitsNumbers?.(room) === false ? 'coordinates' : labels,
  );
  function caption(width: number): string | null {
    const text = view.caption?.(scene, width);
    return text ? notation.say(text) : null;
  }
  return { side, drawing: view.draw(scene, room), caption, notation };
}
