import { flagTime } from '../match/clock.js';
import { playerToMove, type Round } from '../match/round.js';

/** Timers overflow after 24 days, so a longer wait is made of several. */
const LONGEST_WAIT = 2 ** 30;

/** When the player to move loses on time. A built-in bot is charged no more than its budget. */
export const timeLossAt = (round: Round): number | null =>
  playerToMove(round)?.kind === 'bot' ? null : flagTime(round);

/** Calls back when the running clock of a round reaches zero. */
export class FlagTimer {
  readonly #now: () => number;
  readonly #onFlag: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(now: () => number, onFlag: () => void) {
    this.#now = now;
    this.#onFlag = onFlag;
  }

  follow(round: Round): void {
    this.stop();
    const at = timeLossAt(round);
    if (at === null) return;
    const wait = Math.min(at - this.#now(), LONGEST_WAIT);
    this.#timer = setTimeout(() => (this.#now() < at ? this.follow(round) : this.#onFlag()), wait);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }
}
