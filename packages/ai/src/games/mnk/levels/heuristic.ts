import type { Game, MnkDetails, Position, Random, Seat } from '@inarow/engine';
import { pick, squareName, straightLines } from '@inarow/engine/internal';

/** A run of k squares that holds the marks of one seat alone, so that it can still win. */
interface LiveLine {
  readonly squares: readonly number[];
  readonly owner: Seat;
  readonly marks: number;
}

type Cells = readonly (Seat | null)[];

const FEWEST_MARKS = 2;
const runsByGame = new WeakMap<Game, number[][]>();

function liveLines({ game, details }: Position<MnkDetails>, cells: Cells): LiveLine[] {
  if (!runsByGame.has(game)) runsByGame.set(game, straightLines(details, details.k));
  const lines: LiveLine[] = [];
  for (const squares of runsByGame.get(game)!) {
    let owner: Seat | null = null;
    let marks = 0;
    const live = squares.every((square) => {
      const cell = cells[square]!;
      if (cell === null) return true;
      marks++;
      return cell === (owner ??= cell);
    });
    if (live && marks >= FEWEST_MARKS) lines.push({ squares, owner: owner!, marks });
  }
  return lines;
}

/** The gaps between the marks of some lines or, if there are none, the squares at their ends. */
function squaresToFill(lines: readonly LiveLine[], cells: Cells): number[] {
  const gaps: number[] = [];
  const ends: number[] = [];
  const isMarked = (square: number): boolean => cells[square] !== null;
  for (const { squares } of lines) {
    const first = squares.findIndex(isMarked);
    const last = squares.findLastIndex(isMarked);
    squares.forEach((square, index) => {
      if (isMarked(square)) return;
      if (index > first && index < last) gaps.push(square);
      else if (index === first - 1 || index === last + 1) ends.push(square);
    });
  }
  return [...new Set(gaps.length > 0 ? gaps : ends)];
}

/** One square, or two or four where a side is even. */
function centreOf({ width, height }: MnkDetails): number[] {
  const middle = (side: number): number[] => [...new Set([(side - 1) >> 1, side >> 1])];
  return middle(height).flatMap((row) => middle(width).map((column) => row * width + column));
}

/**
 * For n from k-1 down to 2: extends a live line with n of its own marks, or else blocks one with n
 * of an opponent's, the seat that moves soonest first. Then the centre, then any square.
 */
export function heuristicMove(anyPosition: Position, random: Random): string {
  const position = anyPosition as Position<MnkDetails>;
  const { details, game } = position;
  const state = position.copyState();
  const length = details.width * details.height;
  const cells = Array.from({ length }, (_, square) => game.rules.grid!.at(state, square)) as Cells;
  const lines = liveLines(position, cells);
  const oneOf = (squares: number[]): string => squareName(details, pick(random, squares));

  for (let marks = details.k - 1; marks >= FEWEST_MARKS; marks--) {
    for (let wait = 0; wait < game.seats; wait++) {
      const seat = ((position.turn! - 1 + wait) % game.seats) + 1;
      const longest = lines.filter((line) => line.owner === seat && line.marks === marks);
      if (longest.length > 0) return oneOf(squaresToFill(longest, cells));
    }
  }
  const centre = centreOf(details).filter((square) => cells[square] === null);
  return centre.length > 0 ? oneOf(centre) : position.randomMove(random);
}
