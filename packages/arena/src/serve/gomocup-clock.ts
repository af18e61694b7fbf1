import { safelyWithin, shareOfClock } from '../clock.js';

/** The time for a move under a match clock alone, which may be very long. */
const USUAL_TIME = 1000;

/** The time keys of Gomocup's `INFO`, in milliseconds. */
export class GomocupClock {
  #turn: number | undefined;
  #match = Infinity;
  /** What the manager said is left, since the last move. */
  #told: number | undefined;
  /** What is left by our own count, for a manager that does not say so before each move. */
  #counted: number | undefined;

  /** Any other key, or a value that is no number, changes nothing. */
  set(key: string, value: number): void {
    if (!Number.isFinite(value)) return;
    if (key === 'timeout_turn') this.#turn = value;
    if (key === 'timeout_match') this.#match = value > 0 ? value : Infinity;
    if (key === 'time_left') this.#told = value;
  }

  /** The time to think about the next move, if any key limits it. */
  get budget(): number | undefined {
    const left = this.#left;
    if (this.#turn === undefined && left === Infinity) return undefined;
    const turn = this.#turn === undefined ? USUAL_TIME : safelyWithin(this.#turn);
    return Math.min(turn, shareOfClock(left));
  }

  spend(time: number): void {
    const left = this.#left;
    [this.#told, this.#counted] = [undefined, left === Infinity ? undefined : left - time];
  }

  restart(): void {
    this.#counted = undefined;
  }

  get #left(): number {
    return this.#told ?? this.#counted ?? this.#match;
  }
}
