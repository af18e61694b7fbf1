import type { Seat } from '../../rules.js';
import { straightLines } from '../../squares.js';
import { EMPTY, turnOf, type MnkState, type Shape } from './state.js';

/** What the lines that are still open say about who may win. */
export interface Prospects {
  canWin(state: MnkState, seat: Seat): boolean;
  evaluate(state: MnkState, seat: Seat): number;
}

/** Each further mark makes an open line worth this many times more. */
const GROWTH = 6;
/** The lines of the seat to move count for this much more. */
const TEMPO = 1.5;
/** Keeps the first few marks from looking decisive. */
const DAMPING = 40;
const ABOUT_TO_WIN = 0.99;

export function prospectsOf(shape: Shape): Prospects {
  const { k, seats } = shape;
  const worth = Array.from({ length: k + 1 }, (_, marks) => GROWTH ** (marks - 1));
  // Every run of k squares, end to end. Built on first use: replaying a record never needs it.
  let runs: Uint16Array | undefined;
  const allRuns = (): Uint16Array => (runs ??= Uint16Array.from(straightLines(shape, k).flat()));

  /** The seat's marks on the run at `first`, or -1 if another seat has spoilt it. */
  function marksOnRun(squares: Uint16Array, first: number, cells: Uint8Array, seat: Seat): number {
    let marks = 0;
    for (let index = first; index < first + k; index++) {
      const cell = cells[squares[index]!];
      if (cell === seat) marks++;
      else if (cell !== EMPTY) return -1;
    }
    return marks;
  }

  function canWin(state: MnkState, seat: Seat): boolean {
    const waits = (seat - turnOf(shape, state) + seats) % seats;
    const turnsLeft = Math.ceil((state.cells.length - state.marks - waits) / seats);
    const squares = allRuns();
    for (let first = 0; first < squares.length; first += k) {
      const marks = marksOnRun(squares, first, state.cells, seat);
      if (marks >= 0 && marks + turnsLeft >= k) return true;
    }
    return false;
  }

  function evaluate(state: MnkState, seat: Seat): number {
    const mover = turnOf(shape, state);
    const squares = allRuns();
    let own = 0;
    let total = 0;
    for (let other = 1; other <= seats; other++) {
      let strength = 0;
      for (let first = 0; first < squares.length; first += k) {
        const marks = marksOnRun(squares, first, state.cells, other);
        if (marks === k - 1 && other === mover) {
          return seat === mover ? ABOUT_TO_WIN : (1 - ABOUT_TO_WIN) / (seats - 1);
        }
        if (marks > 0) strength += worth[marks]!;
      }
      strength = DAMPING + (other === mover ? strength * TEMPO : strength);
      total += strength;
      if (other === seat) own = strength;
    }
    return own / total;
  }

  return { canWin, evaluate };
}
