import type { WatchedRequest } from '@inarow/ai/internal';
import type { Comment, MoveEvent, MoveRequest, Player, Seat } from '@inarow/engine';
import { timeToThink, type ClockState } from '../clock.js';
import { OutsidePlayer, STAND_IN } from '../outside/open-player.js';
import { TimedOut } from '../outside/program.js';
import { infoOf, type SearchInfo } from '../search-info.js';
import { scoreNote, timeLeftNote, timeTakenNote } from './move-notes.js';
import type { Plan } from './plan.js';

/** The time that one seat took over one game, in milliseconds. */
export class TimeSpent {
  moves = 0;
  total = 0;
  longest = 0;

  add(time: number): void {
    this.moves++;
    this.total += time;
    this.longest = Math.max(this.longest, time);
  }
}

/** Thrown in place of the move of a player whose clock has run out. */
export class FlagFell extends Error {}

/** Asks for the moves of one game. It runs the clocks, and notes each move's score and time. */
export class Timekeeper {
  readonly spent: readonly TimeSpent[];
  /** Empty unless the game is to be recorded. */
  readonly comments: Comment[] = [];
  readonly #plan: Plan;
  readonly #keepsNotes: boolean;
  /** Below zero while a program is using its margin. Empty if there is no clock. */
  readonly #left: number[];
  /** Of the move that was last asked for. It took no time if it was made for a program. */
  #last: { readonly took: number | null; readonly info: SearchInfo } = { took: null, info: {} };

  constructor(plan: Plan, seats: number, keepsNotes: boolean) {
    this.#plan = plan;
    this.#keepsNotes = keepsNotes;
    this.spent = Array.from({ length: seats }, () => new TimeSpent());
    this.#left = plan.clock ? Array<number>(seats).fill(plan.clock.base) : [];
  }

  timed(player: Player): Player {
    return {
      chooseMove: (request) =>
        player instanceof OutsidePlayer
          ? this.#askProgram(player, request)
          : this.#askBot(player, request),
    };
  }

  /** To be told of each move once it is played, since only then is it known whether the turn is over. */
  readonly onMove = ({ seat, position }: MoveEvent): void => {
    const { clock } = this.#plan;
    const endsTurn = position.turn !== null && position.turn !== seat;
    if (clock && endsTurn) this.#left[seat - 1]! += clock.increment;
    if (!this.#keepsNotes) return;

    const { took, info } = this.#last;
    const notes =
      took === null
        ? [`played for the program by ${STAND_IN}`]
        : [...scoreNote(info, position.previous!), timeTakenNote(took)];
    if (clock) notes.push(timeLeftNote(Math.max(0, this.#left[seat - 1]!)));
    this.comments.push({ after: position.moves.length, text: notes.join(' ') });
  };

  /** A built-in bot is never charged more than it planned to take, so a busy machine costs it no game. */
  async #askBot(bot: Player, request: MoveRequest): Promise<string> {
    const seat = request.position.turn!;
    const time = timeToThink(seat, request.time, this.#clock());
    let info: SearchInfo = {};
    const watched: WatchedRequest = {
      ...request,
      time,
      onThought: this.#keepsNotes ? (thought) => (info = infoOf(thought)) : undefined,
    };
    const began = performance.now();
    const move = await bot.chooseMove(watched);
    this.#charge(seat, performance.now() - began, info, time);
    return move;
  }

  async #askProgram(program: OutsidePlayer, request: MoveRequest): Promise<string> {
    await program.prepare(request.signal);
    const seat = request.position.turn!;
    const flagAfter = (this.#left[seat - 1] ?? Infinity) + (this.#plan.margin ?? 0);
    let info: SearchInfo = {};
    const onInfo = (told: SearchInfo): void => void (info = told);
    const began = performance.now();
    const { move, isStandIn } = await program
      .answer({ ...request, clock: this.#clock(), flagAfter, onInfo })
      .catch((error: Error) => {
        const hasFlagged = error.cause instanceof TimedOut && error.cause.limit >= flagAfter;
        throw hasFlagged ? this.#flag(seat) : error;
      });
    const took = performance.now() - began;
    if (isStandIn) this.#last = { took: null, info: {} };
    else if (took > flagAfter) throw this.#flag(seat);
    else this.#charge(seat, took, info);
    return move;
  }

  #clock(): ClockState | undefined {
    const { clock } = this.#plan;
    const shown = (time: number): number => Math.max(0, Math.floor(time));
    return clock && { left: this.#left.map(shown), increment: clock.increment };
  }

  #charge(seat: Seat, took: number, info: SearchInfo, atMost = Infinity): void {
    this.spent[seat - 1]!.add(took);
    if (this.#plan.clock) this.#left[seat - 1]! -= Math.min(took, atMost);
    this.#last = { took, info };
  }

  #flag(seat: Seat): FlagFell {
    return new FlagFell(
      `ran out of time: no move in the ${this.#clock()!.left[seat - 1]} ms it had left`,
    );
  }
}
