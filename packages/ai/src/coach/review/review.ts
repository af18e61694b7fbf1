import { InarowError, type Position } from '@inarow/engine';
import { historyOf, requireInteger } from '@inarow/engine/internal';
import { analyse } from '../../analyse.js';
import type { Verdict } from '../../analysis.js';
import { requirePosition, requireTime } from '../../arguments.js';
import { seatsOf } from '../../search/kernel.js';
import { explain } from '../explain.js';
import type { Names } from '../tutor.js';
import { INACCURACY, type Comparer, type Comparison } from './comparer.js';
import { usualNodes } from './effort.js';
import { MultiSeatComparer } from './multi-seat-comparer.js';
import { TwoSeatComparer } from './two-seat-comparer.js';
import { isMistake, rounded, turningPointOf } from './graph.js';
import { Lanes } from './lanes.js';
import { accuracyOf, momentsOf } from './moments.js';
import { Study } from './study.js';
import type { Label, Review, ReviewedMove, ReviewOptions } from './types.js';

/** The shares of the whole effort for the first look, the checks and the advice. Proofs get the rest. */
const FIRST_LOOK = 0.25;
const CHECKS = { least: 0.1, most: 0.3 };
const ADVICE = 0.25;
/** Advice that turns out to be lost is worth going past a limit on nodes by this factor. */
const OVERRUN = 1.2;
/** The check of one move gets at most this many times the effort of its first look. */
const LONGEST_CHECK = 24;
/** It does not depend on the threads, so that a review limited by nodes is the same on any number. */
const CHECKS_AT_ONCE = 4;
/** Each search takes time to set up, so a review may run for this long however little it is given. */
const LEAST_MS = 400;
/** Proofs are tried backwards from the end, this many at once, until as many have failed. */
const PROOFS_AT_ONCE = 2;
/**
 * A search that has its proof spends what is left on the fastest win, so a proof is first tried with
 * only this many times the effort of the first look.
 */
const SHORT_PROOF = 5;

export const HOPELESS = 0.05;

const GRADES: readonly (readonly [number, Label])[] = [
  [0.15, 'blunder'],
  [0.1, 'mistake'],
  [INACCURACY, 'inaccuracy'],
];

function labelOf({ played, best, loss }: Comparison): Label {
  if (played.move === best.move) return 'best';
  if (played.value && best.value) {
    if (played.chance < best.chance) return 'blunder';
    const isAsGood = played.winIn === best.winIn && played.lossIn === best.lossIn;
    const isMeasured = played.value === 'draw' || (played.winIn ?? played.lossIn) !== undefined;
    return isAsGood && isMeasured ? 'best' : 'good';
  }
  return GRADES.find(([least]) => rounded(loss) >= least)?.[1] ?? 'good';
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
  const isTold =
    isMistake({ label }) || (label === 'good' && best.winIn === 1 && played.winIn !== 1);
  const isHopeless = played.chance < HOPELESS;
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
    ...(isTold
      ? explain({ position, move: played.move, isHopeless, ...details }, names)
      : { why: null, motif: null, highlights: [] }),
    index: position.moves.length,
    loss: label === 'best' ? 0 : rounded(comparison.loss),
    ...details,
  };
}

function effortOf({ position, time, nodes }: ReviewOptions, moves: number): number {
  requireTime(time);
  requireInteger('nodes', nodes ?? 1, 1, Number.MAX_SAFE_INTEGER);
  if (time === Infinity || (time !== undefined && nodes !== undefined)) {
    throw new InarowError('bad-argument', 'a review takes either a finite time or nodes');
  }
  return (nodes ?? time ?? usualNodes(position.game, moves)) * Math.max(1, moves);
}

/** Solves positions from the last one back, for as long as they can be solved. */
async function prove(
  study: Study,
  positions: readonly Position[],
  look: number,
  until: number,
): Promise<void> {
  const open = positions.filter((position) => !study.isSettled(position)).reverse();
  let failures = 0;
  while (open.length > 0 && failures < PROOFS_AT_ONCE && !study.isExhausted) {
    const tried = open.splice(0, PROOFS_AT_ONCE);
    for (const most of [look * SHORT_PROOF, Infinity]) {
      const effort = Math.min(most, (until - study.spent) / PROOFS_AT_ONCE);
      await study.each(tried, (position) => study.deepen(position, effort));
    }
    failures += tried.filter((position) => !study.isSettled(position)).length;
  }
}

/** Gives each position a short search, from the last one back, for as long as the effort lasts. */
function lookAtAll(study: Study, positions: readonly Position[], effort: number): Promise<void> {
  let isLate = false;
  return study.each([...positions.entries()].reverse(), async ([index, position]) => {
    const next = positions[index + 1];
    isLate ||= study.isOutOfTime;
    if (next && isLate) study.skip(next);
    else await study.deepen(position, effort);
  });
}

/**
 * The moves to check side by side, the last one first. A deeper search can put the move before it in
 * doubt, and neighbours share a position, so that one waits.
 */
function apart(doubts: readonly number[]): number[] {
  const chosen: number[] = [];
  for (const index of doubts.toReversed()) if (chosen.at(-1) !== index + 1) chosen.push(index);
  return chosen.slice(0, CHECKS_AT_ONCE);
}

const doubtsIn = (comparisons: readonly Comparison[]): number[] =>
  comparisons.flatMap(({ isInDoubt }, index) => (isInDoubt ? [index] : []));

/**
 * Searches on after each move that would be recommended, and looks for a way out wherever a move is
 * proven lost and its position is not.
 */
async function verify(
  study: Study,
  comparer: TwoSeatComparer,
  look: number,
  total: number,
): Promise<void> {
  while (!study.isOutOfTime && study.spent < total * OVERRUN) {
    const open = comparer.unverified();
    if (open.length === 0) break;
    const share = (total - study.spent) / (open.length + 0.5);
    const effort = Math.max(look, Math.min(look * LONGEST_CHECK, share));
    await study.eachInTime(apart(open), (index) => comparer.verify(index, effort));
  }
}

/** A first look at every position, then proofs, a check of each move that looks bad, and the advice. */
async function examine(
  study: Study,
  comparer: Comparer,
  positions: readonly Position[],
  total: number,
): Promise<Comparison[]> {
  const look = (total * FIRST_LOOK) / positions.length;
  await lookAtAll(study, positions, look);

  const longest = look * LONGEST_CHECK;
  const wanted = total * CHECKS.least + doubtsIn(comparer.compare()).length * longest;
  const advice = comparer instanceof TwoSeatComparer ? total * ADVICE : 0;
  const kept = Math.min(total * CHECKS.most, wanted) + advice;
  // The proofs keep their share if the first look overran, as it does when the limit is tiny.
  await prove(
    study,
    positions,
    look,
    Math.max(total, study.spent + total * (1 - FIRST_LOOK)) - kept,
  );

  while (study.spent < study.limit - advice) {
    const doubts = doubtsIn(comparer.compare());
    if (doubts.length === 0) break;
    const share = (total - advice - study.spent) / (doubts.length + 1);
    const effort = Math.max(look, Math.min(longest, share));
    await study.eachInTime(apart(doubts), (index) => comparer.check(index, effort));
  }
  // Among more seats one search rates every move, and so shows any quick loss.
  if (comparer instanceof TwoSeatComparer) await verify(study, comparer, look, total);
  return comparer.conclude();
}

/** Labels each move of a game, and says why each mistake was one. */
export async function review(options: ReviewOptions): Promise<Review> {
  requirePosition(options?.position);
  const { position: end, from = 0, names, signal, onProgress } = options;
  requireInteger('from', from, 0, end.moves.length);
  signal?.throwIfAborted();
  const positions = historyOf(end).slice(from);
  const total = effortOf(options, positions.length - 1);
  // Loading the game's search must not use up the time of the last move's.
  await analyse({ position: positions[0]!, nodes: 1 });
  const unit = options.time === undefined ? 'nodes' : 'time';
  const lanes = new Lanes(positions[0]!);
  let shown = 0;
  const study = new Study({
    unit,
    limit: unit === 'time' ? Math.max(total, LEAST_MS) : total,
    signal,
    lanes,
    // Searches that run side by side report out of order.
    onSpent: (spent) => spent > shown && spent < total && onProgress?.((shown = spent) / total),
  });
  const comparer = new (end.game.seats === 2 ? TwoSeatComparer : MultiSeatComparer)(
    study,
    positions,
  );
  function close(): void {
    signal?.removeEventListener('abort', close);
    lanes.close();
  }
  signal?.addEventListener('abort', close);
  const comparisons = await examine(study, comparer, positions, total).finally(close);
  const moves = comparisons.map((compared, index) => judge(positions[index + 1]!, compared, names));
  const chances = comparer.chances(comparisons);
  onProgress?.(1);
  const turningPoint = turningPointOf(moves, chances);
  const accuracy = seatsOf(end.game.rules).map((seat) => accuracyOf(moves, seat));
  return { moves, chances, turningPoint, moments: momentsOf(moves, turningPoint), accuracy };
}
