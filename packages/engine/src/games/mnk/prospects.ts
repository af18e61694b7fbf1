import { marksLacking, runsOn, type Run, type Side } from './line-rule.js';
import { sideToMove, type MnkState, type Shape } from './state.js';

/** What the lines that are still open say about who may win. */
export interface Prospects {
  canWin(state: MnkState, side: Side): boolean;
  evaluate(state: MnkState, side: Side): number;
}

/** Each further mark makes an open line worth this many times more. */
const GROWTH = 6;
/** The lines of the side to move count for this much more. */
const TEMPO = 1.5;
/** Keeps the first few marks from looking decisive. */
const DAMPING = 40;
const ABOUT_TO_WIN = 0.99;

export function prospectsOf(shape: Shape): Prospects {
  const { k, seats, rule } = shape;
  const worth = Array.from({ length: k + 1 }, (_, marks) => GROWTH ** (marks - 1));
  // Built on first use: replaying a record never needs them.
  let runs: readonly Run[] | undefined;
  const allRuns = (): readonly Run[] => (runs ??= runsOn(shape, k));

  function canWin(state: MnkState, side: Side): boolean {
    const waits = (side - sideToMove(shape, state) + seats) % seats;
    const turnsLeft = Math.ceil((state.cells.length - state.marks - waits) / seats);
    return allRuns().some((run) => marksLacking(rule, state.cells, run, side) <= turnsLeft);
  }

  function evaluate(state: MnkState, side: Side): number {
    const mover = sideToMove(shape, state);
    let own = 0;
    let total = 0;
    for (let other = 1; other <= seats; other++) {
      let strength = 0;
      for (const run of allRuns()) {
        const lacking = marksLacking(rule, state.cells, run, other);
        if (lacking === 1 && other === mover) {
          return side === mover ? ABOUT_TO_WIN : (1 - ABOUT_TO_WIN) / (seats - 1);
        }
        if (lacking < k) strength += worth[k - lacking]!;
      }
      strength = DAMPING + (other === mover ? strength * TEMPO : strength);
      total += strength;
      if (other === side) own = strength;
    }
    return own / total;
  }

  return { canWin, evaluate };
}
