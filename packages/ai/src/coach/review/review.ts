import { InarowError, type Position } from '@inarow/engine';
import { historyOf, requireInteger } from '@inarow/engine/internal';
import type { Verdict } from '../../analysis.js';
import { requirePosition, requireTime } from '../../arguments.js';
import { explain } from '../explain.js';
import type { Names } from '../tutor.js';
import { amongMany, betweenTwo, type Comparison } from './compare.js';
import { chancesIn, isMistake, rounded, turningPointOf } from './graph.js';
import { isSettled, Study } from './study.js';
import type { Label, Review, ReviewedMove, ReviewOptions } from './types.js';

const DEFAULT_MS = { perMove: 170, least: 3000, most: 20_000 };
/** Shares of the whole effort. What these two leave goes to confirming mistakes. */
const FIRST_LOOK = 0.3;
const PROOFS = 0.35;
/** A search that fails to prove a position is repeated this many times longer. */
const ESCALATION = 5;
/** Proofs are tried backwards from the end, until this many positions have resisted. */
const FAILED_PROOFS = 2;
/** No one mistake takes more than this many first looks to confirm. */
const LONGEST_CONFIRMATION = 24;

const GRADES: readonly (readonly [number, Label])[] = [
  [0.15, 'blunder'],
  [0.1, 'mistake'],
  [0.05, 'inaccuracy'],
];
const SUSPICIOUS_LOSS = 0.035;
const NEGLIGIBLE_LOSS = 0.005;

export function labelOf({ played, best, loss }: Comparison): Label {
  if (played.move === best.move) return 'best';
  if (played.value && best.value) {
    if (played.chance < best.chance) return 'blunder';
    const isAsGood = played.winIn === best.winIn && played.lossIn === best.lossIn;
    const isMeasured = played.value === 'draw' || (played.winIn ?? played.lossIn) !== undefined;
    return isAsGood && isMeasured ? 'best' : 'good';
  }
  const grade = GRADES.find(([least]) => rounded(loss) >= least);
  return grade?.[1] ?? (loss < NEGLIGIBLE_LOSS && !best.value ? 'best' : 'good');
}

const verdictOf = ({ value, winIn, lossIn }: Verdict): Verdict => ({
  value,
  ...(winIn !== undefined && { winIn }),
  ...(lossIn !== undefined && { lossIn }),
});

function judge(next: Position, comparison: Comparison, names: Names | undefined): ReviewedMove {
  const position = next.previous!;
  const { played, best } = comparison;
  const label = labelOf(comparison);
  const isTold = isMistake({ label }) || (label === 'good' && best.winIn === 1);
  const details = {
    before: verdictOf(best),
    after: verdictOf(played),
    refutation: isTold ? played.line.slice(1) : [],
    betterLine: isTold ? best.line : [],
  };
  return {
    move: played.move,
    seat: position.turn!,
    label,
    better: isTold ? best.move : null,
    why: isTold ? explain({ position, move: played.move, ...details }, names) : null,
    index: position.moves.length,
    loss: label === 'best' ? 0 : rounded(comparison.loss),
    ...details,
  };
}

function effortOf({ time, nodes }: ReviewOptions, moves: number): number {
  requireTime(time);
  requireInteger('nodes', nodes ?? 1, 1, Number.MAX_SAFE_INTEGER);
  if (time === Infinity || (time !== undefined && nodes !== undefined)) {
    throw new InarowError('bad-argument', 'a review takes either a finite time or nodes');
  }
  const given = nodes ?? time;
  if (given !== undefined) return given * Math.max(1, moves);
  return Math.min(DEFAULT_MS.most, Math.max(DEFAULT_MS.least, DEFAULT_MS.perMove * moves));
}

/** Looks at every position, last first, and for as long as they can be solved, solves them. */
async function survey(
  study: Study,
  positions: readonly Position[],
  total: number,
  tick: (done: number) => void,
): Promise<void> {
  const look = (total * FIRST_LOOK) / positions.length;
  let reserve = total * PROOFS;
  let failures = 0;
  for (const [done, position] of positions.toReversed().entries()) {
    await study.deepen(position, look);
    const isOpen = (): boolean => !isSettled(position, study.of(position));
    for (let effort = look; failures < FAILED_PROOFS && isOpen();) {
      const longer = Math.min(effort * ESCALATION, reserve / 2);
      const before = study.spent;
      if (longer > effort * 2) await study.deepen(position, (effort = longer));
      else failures++;
      reserve -= study.spent - before;
      if (longer !== effort) break;
    }
    tick((done + 1) / positions.length);
  }
}

/** Labels each move of a game, and says why each mistake was one. */
export async function review(options: ReviewOptions): Promise<Review> {
  requirePosition(options?.position);
  const { position: end, from = 0, names, signal, onProgress } = options;
  requireInteger('from', from, 0, end.moves.length);
  const positions = historyOf(end).slice(from);
  const reached = positions.slice(1);
  const total = effortOf(options, reached.length);
  const study = new Study(options.nodes === undefined ? 'time' : 'nodes', signal);
  const comparer = end.game.seats === 2 ? betweenTwo : amongMany;
  const surveyed = FIRST_LOOK + PROOFS;
  await survey(study, positions, total, (done) => onProgress?.(done * surveyed));

  const isSuspect = (next: Position): boolean => {
    const { played, best, loss } = comparer.glance(study, next);
    if (next.previous!.legalMoves.length === 1 || (played.value && best.value)) return false;
    return loss >= SUSPICIOUS_LOSS;
  };
  const confirmed = new Map<Position, Comparison>();
  const longest = (total * FIRST_LOOK * LONGEST_CONFIRMATION) / positions.length;
  // Backwards again, and asked afresh each time: a deeper search can put the move before in doubt.
  for (let index = reached.length - 1; index >= 0; index--) {
    const next = reached[index]!;
    if (!isSuspect(next)) continue;
    const suspects = reached.slice(0, index + 1).filter(isSuspect).length;
    const effort = Math.min(longest, Math.max(0, total - study.spent) / (suspects + 0.5));
    confirmed.set(
      next,
      await comparer.confirm(study, next, Math.max(effort, longest / LONGEST_CONFIRMATION)),
    );
    onProgress?.(1 - ((1 - surveyed) * index) / reached.length);
  }

  const comparisons = reached.map((next): Comparison => {
    const glance = comparer.glance(study, next);
    const isProven = glance.played.value && glance.best.value;
    // A loss that nothing confirmed may be noise, and is too small to blame.
    const doubted = { ...glance, loss: Math.min(glance.loss, SUSPICIOUS_LOSS) };
    return isProven ? glance : (confirmed.get(next) ?? doubted);
  });
  const moves = reached.map((next, index) => judge(next, comparisons[index]!, names));
  const chances = positions.map((position, index) => {
    const best = comparisons[index]?.best;
    return chancesIn(
      position,
      best?.value || confirmed.has(reached[index]!) ? best : study.of(position).moves[0],
    );
  });
  onProgress?.(1);
  return { moves, chances, turningPoint: turningPointOf(moves, end) };
}
