import type { Game, MnkDetails, Position, Random } from '@inarow/engine';
import { lineRuleOf, marksLacking, nextSideOf, openingStepOf } from '@inarow/engine/internal';
import { pick, runsOn, squareName, type Run, type Side } from '@inarow/engine/internal';

/** A run of k squares on which one side has marks, and can still win. */
interface LiveLine {
  readonly squares: readonly number[];
  readonly owner: Side;
  readonly marks: number;
}

type Cells = readonly Side[];

const EMPTY = 0;
const FEWEST_MARKS = 2;
const runsByGame = new WeakMap<Game, Run[]>();

function liveLines({ game, details }: Position<MnkDetails>, cells: Cells): LiveLine[] {
  if (!runsByGame.has(game)) runsByGame.set(game, runsOn(details, details.k));
  const rule = lineRuleOf(game);
  const lines: LiveLine[] = [];
  for (const run of runsByGame.get(game)!) {
    const { squares } = run;
    const marked = squares.find((square) => cells[square] !== EMPTY);
    if (marked === undefined) continue;
    const owner = cells[marked]!;
    const marks = details.k - marksLacking(rule, cells, run, owner);
    if (marks >= FEWEST_MARKS) lines.push({ squares, owner, marks });
  }
  return lines;
}

/** The gaps between the marks of some lines or, if there are none, the squares at their ends. */
function squaresToFill(lines: readonly LiveLine[], cells: Cells): number[] {
  const gaps: number[] = [];
  const ends: number[] = [];
  const isMarked = (square: number): boolean => cells[square] !== EMPTY;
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
  if (openingStepOf(position) === 'choose') return position.randomMove(random);
  const state = position.copyState();
  const length = details.width * details.height;
  const at = (square: number): Side => (game.rules.grid!.at(state, square) ?? EMPTY) as Side;
  const cells = Array.from({ length }, (_, square) => at(square));
  const lines = liveLines(position, cells);
  const legal = game.rules.legalMoves(state);
  const next = nextSideOf(position);

  function oneOf(squares: readonly number[]): string | undefined {
    const allowed = squares.filter((square) => legal.includes(square));
    return allowed.length > 0 ? squareName(details, pick(random, allowed)) : undefined;
  }

  for (let marks = details.k - 1; marks >= FEWEST_MARKS; marks--) {
    for (let wait = 0; wait < game.seats; wait++) {
      const side = ((next - 1 + wait) % game.seats) + 1;
      const longest = lines.filter((line) => line.owner === side && line.marks === marks);
      const move = oneOf(squaresToFill(longest, cells));
      if (move !== undefined) return move;
    }
  }
  return oneOf(centreOf(details)) ?? position.randomMove(random);
}
