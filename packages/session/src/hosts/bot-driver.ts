import type { MoveRequest } from '@inarow/engine';
import { deriveSeed, reasonOf } from '@inarow/engine/internal';
import type { Environment } from '../environment.js';
import type { Action } from '../match/apply.js';
import { isAtSamePoint } from '../match/copies.js';
import { isComputer, type Contestant } from '../match/players.js';
import { timeBudget } from '../match/time-budget.js';
import type { Thinker } from '../thinking/jobs.js';
import { moveDelay, roundDelay, wait } from './pace.js';
import type { MatchState } from './state.js';

/** How an app runs outside programs. */
export interface OutsidePlayers {
  /** A rejection or an illegal move forfeits the round. */
  chooseMove(player: Contestant, request: MoveRequest): Promise<string>;
}

/** Where the moves of bots come from. */
export interface BotOptions {
  readonly thinker: Thinker;
  readonly environment: Environment;
  readonly outside?: OutsidePlayers | undefined;
  /** Milliseconds for each move: the budget of `max`, and a cap for the others. */
  readonly time?: number | undefined;
  /** Whether to search the minimax tree before each turn of a bot. */
  readonly debug?: boolean | undefined;
}

/** What the driver tells its host. */
interface Report {
  /** The action is to be dropped if the signal has aborted by the time its turn comes. */
  act(action: Action, signal: AbortSignal): Promise<void>;
  showTree(lines: readonly string[]): void;
  fail(message: string): void;
}

/** The record must be able to hold the reason for a forfeit. */
const LONGEST_REASON = 500;

/** An online match is rebuilt from each message, so there the same task can come as other objects. */
const isSameTask = (one: MatchState, other: MatchState): boolean =>
  one.online
    ? isAtSamePoint(one.match, other.match)
    : one.position === other.position && one.toMove === other.toMove;

/** Does what happens by itself in a match: the moves of bots, and their next round. */
export class BotDriver {
  readonly #options: BotOptions;
  readonly #report: Report;
  #work: { readonly state: MatchState; readonly controller: AbortController } | null = null;

  constructor(options: BotOptions, report: Report) {
    this.#options = options;
    this.#report = report;
  }

  /** Starts the work that a state calls for, and drops the work that an earlier state called for. */
  follow(state: MatchState): void {
    const { round, thinking, phase, paused, match } = state;
    const movesOn =
      phase === 'round-over' && match.wins !== null && !paused && round.seats.every(isComputer);
    const under = this.#work?.state;
    const isUnderWay = under !== undefined && isSameTask(under, state);
    if ((thinking || movesOn) && isUnderWay) return;
    this.stop();
    if (!thinking && !movesOn) return;
    this.#work = { state, controller: new AbortController() };
    const { signal } = this.#work.controller;
    void (thinking ? this.#move(state, signal) : this.#moveOn(state, signal));
  }

  stop(): void {
    this.#work?.controller.abort();
    this.#work = null;
  }

  async #moveOn({ speed }: MatchState, signal: AbortSignal): Promise<void> {
    await wait(roundDelay(speed), signal);
    await this.#report.act({ type: 'next', seat: null }, signal);
  }

  async #move(state: MatchState, signal: AbortSignal): Promise<void> {
    const { speed, stepping, watching, toMove, round, online } = state;
    const budget = timeBudget(round, this.#options.environment.now(), online?.overhead);
    const pace = stepping ? 0 : moveDelay(speed, watching);
    const delay = wait(Math.min(pace, budget ?? pace), signal);
    let action: Action;
    try {
      action = await this.#ask(state, budget, signal);
    } catch (error) {
      if (!signal.aborted) this.#report.fail(`${toMove!.name} could not move: ${reasonOf(error)}`);
      return;
    }
    await delay;
    await this.#report.act(action, signal);
  }

  /** An outside program that fails forfeits. If a built-in bot fails, this rejects. */
  async #ask(state: MatchState, budget: number | null, signal: AbortSignal): Promise<Action> {
    const { match, round, position, toMove } = state;
    const { thinker, outside, time: usual, debug } = this.#options;
    const time = budget === null ? usual : Math.max(1, Math.min(budget, usual ?? budget));
    const [player, seat, played] = [toMove!, position.turn!, position.moves.length];
    if (debug && (played === round.setupMoves || position.previous?.turn !== seat)) {
      const lines = await thinker.run('tree', { position, settings: {}, signal });
      signal.throwIfAborted();
      this.#report.showTree(lines);
    }
    const moveOf = (move: string, took?: number, cap?: number): Action => ({
      type: 'move',
      seat,
      move: position.play(move).lastMove!,
      took,
      cap,
    });
    if (player.kind === 'bot') {
      // A seed for each move makes a resumed game go on just as an unbroken one would.
      const seed = deriveSeed(match.seed, match.rounds.length, played);
      const settings = { spec: player.spec, seed, time };
      const move = await thinker.run('move', { position, settings, signal });
      // A bot is not charged for a worker that is slow to start, or for a busy machine.
      return moveOf(move, budget ?? undefined, usual);
    }
    try {
      return moveOf(await outside!.chooseMove(player, { position, signal, time }));
    } catch (error) {
      return { type: 'forfeit', seat, reason: reasonOf(error).slice(0, LONGEST_REASON) };
    }
  }
}
