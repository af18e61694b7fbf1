// What a review opens with: the few mistakes to learn from, and a figure for each seat's play.
import type { Seat } from '@inarow/engine';
import { isAlreadyLost, isMistake } from './graph.js';
import type { ReviewedMove } from './types.js';

const MOST_MOMENTS = 3;
/** Accuracy halves with each such share of expected score that the average move gives away. */
const HALVING_LOSS = 0.1;

/**
 * Whether a seat's two mistakes have one cause: they came in successive turns, or missed the same
 * move, or the result was proven all the way from one to the other.
 */
function isOneRun(
  moves: readonly ReviewedMove[],
  first: ReviewedMove,
  next: ReviewedMove,
): boolean {
  const between = moves.filter(({ index }) => index > first.index && index < next.index);
  const ownTurns = between.filter(
    ({ seat }, at) => seat === first.seat && (between[at - 1] ?? first).seat !== seat,
  );
  return (
    ownTurns.length === 0 ||
    first.better === next.better ||
    [...between, next].every((move) => move.before.value !== null || isAlreadyLost(move))
  );
}

function momentsOfSeat(
  moves: readonly ReviewedMove[],
  seat: Seat,
  turningPoint: number | null,
): ReviewedMove[] {
  const runs: ReviewedMove[][] = [];
  for (const slip of moves.filter((move) => move.seat === seat && isMistake(move))) {
    const run = runs.at(-1);
    if (run && isOneRun(moves, run.at(-1)!, slip)) run.push(slip);
    else runs.push([slip]);
  }
  const weightOf = ({ index, loss }: ReviewedMove): number => loss + Number(index === turningPoint);
  // Of equal slips the later one is nearer the end, and so easier to see through.
  const gravestFirst = (a: ReviewedMove, b: ReviewedMove): number =>
    weightOf(b) - weightOf(a) || b.index - a.index;
  return runs
    .map((run) => run.sort(gravestFirst)[0]!)
    .sort(gravestFirst)
    .slice(0, MOST_MOMENTS);
}

/** The `index` of each seat's gravest mistakes, one from each run, in the order of play. */
export const momentsOf = (moves: readonly ReviewedMove[], turningPoint: number | null): number[] =>
  [...new Set(moves.map(({ seat }) => seat))]
    .flatMap((seat) => momentsOfSeat(moves, seat, turningPoint))
    .map(({ index }) => index)
    .sort((a, b) => a - b);

/** From 0 to 100. Moves in a game that is already lost cannot go wrong, so they earn nothing. */
export function accuracyOf(moves: readonly ReviewedMove[], seat: Seat): number | null {
  const own = moves.filter((move) => move.seat === seat);
  if (own.length === 0) return null;
  const open = own.filter((move) => !isAlreadyLost(move));
  const lost = open.reduce((sum, { loss }) => sum + loss, 0);
  return Math.round(100 * 0.5 ** (lost / Math.max(1, open.length) / HALVING_LOSS));
}
