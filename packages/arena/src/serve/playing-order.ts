import { seededRandom } from '@inarow/engine';
import { BLACK, foulAt, marksLacking, WHITE } from '@inarow/engine/internal';
import type { LineRule, Run } from '@inarow/engine/internal';

/** Stones on a board, with as many of Black's as of White's, or one more. */
export interface Diagram {
  readonly size: { readonly width: number; readonly height: number };
  readonly rule: LineRule;
  readonly runs: readonly Run[];
  readonly cells: Uint8Array;
  /** The squares of the stones, in the order to keep if it can be kept. */
  readonly stones: readonly number[];
}

const ATTEMPTS = 30;

/**
 * Takes the stones off one by one, each time the latest in `wanted` that could have been the last
 * move. Going backwards, a stone that is forbidden now is freed as its neighbours leave.
 */
function unplay(
  diagram: Diagram,
  full: readonly Run[],
  wanted: readonly number[],
): number[] | null {
  const { size, rule } = diagram;
  const cells = diagram.cells.slice();
  const isWon = (): boolean =>
    full.some((run) => [BLACK, WHITE].some((side) => marksLacking(rule, cells, run, side) === 0));
  if (isWon()) return null;

  const left = wanted.toReversed();
  const order: number[] = [];
  while (left.length > 0) {
    const side = left.length % 2 === 1 ? BLACK : WHITE;
    const index = left.findIndex((square) => {
      if (cells[square] !== side) return false;
      cells[square] = 0;
      const isFoul = rule === 'renju' && side === BLACK && foulAt(size, cells, square) !== null;
      const couldBeLast = !isFoul && !isWon();
      if (!couldBeLast) cells[square] = side;
      return couldBeLast;
    });
    if (index < 0) return null;
    order.push(...left.splice(index, 1));
  }
  return order.reverse();
}

/**
 * How late each stone should come. Stones in a crowded line are the ones that may be forbidden or
 * win too soon, so they go late, and the stones that block such a line go early.
 */
function lateness({ runs, cells }: Diagram): Float64Array {
  const scores = new Float64Array(cells.length);
  for (const { squares, before, after } of runs) {
    for (const side of [BLACK, WHITE]) {
      const stones = squares.filter((square) => cells[square] === side).length;
      if (stones < 3) continue;
      for (const square of [before, ...squares, after].filter((square) => square >= 0)) {
        scores[square]! += cells[square] === side ? stones : -stones;
      }
    }
  }
  return scores;
}

/**
 * An order of play for the stones, Black first, in which none is forbidden and no line wins on the
 * way. Null if none was found.
 */
export function playingOrder(diagram: Diagram): number[] | null {
  const { runs, cells, stones } = diagram;
  const full = runs.filter(({ squares }) =>
    squares.every((square) => cells[square] !== 0 && cells[square] === cells[squares[0]!]),
  );
  let order = unplay(diagram, full, stones);
  if (order) return order;

  const scores = lateness(diagram);
  const random = seededRandom(1);
  for (let attempt = 0; !order && attempt < ATTEMPTS; attempt++) {
    // Each attempt strays further from the first guess.
    const keys = scores.map((score) => score + 2 * attempt * random());
    const wanted = stones.toSorted((one, other) => keys[one]! - keys[other]!);
    order = unplay(diagram, full, wanted);
  }
  return order;
}
