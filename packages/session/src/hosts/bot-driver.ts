import type { MoveRequest } from '@inarow/engine';
import { deriveSeed, reasonOf } from '@inarow/engine/internal';
import type { Action } from '../match/apply.js';
import { isComputer, type Contestant } from '../match/players.js';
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
    const { round, position, toMove, thinking, phase, paused, match } = state;
    const movesOn =
      phase === 'round-over' && match.wins !== null && !paused && round.seats.every(isComputer);
    const under = this.#work?.state;
    const isUnderWay = under?.position === position && under.toMove === toMove;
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
    const { speed, stepping, watching, toMove } = state;
    const delay = wait(stepping ? 0 : moveDelay(speed, watching), signal);
    let action: Action;
    try {
      action = await this.#ask(state, signal);
    } catch (error) {
      if (!signal.aborted) this.#report.fail(`${toMove!.name} could not move: ${reasonOf(error)}`);
      return;
    }
    await delay;
    await this.#report.act(action, signal);
  }

  /** An outside program that fails forfeits. If a built-in bot fails, this rejects. */
  async #ask({ match, round, position, toMove }: MatchState, signal: AbortSignal): Promise<Action> {
    const { thinker, outside, time, debug } = this.#options;
    const [player, seat, played] = [toMove!, position.turn!, position.moves.length];
    if (debug && (played === round.setupMoves || position.previous?.turn !== seat)) {
      const lines = await thinker.run('tree', { position, settings: {}, signal });
      signal.throwIfAborted();
      this.#report.showTree(lines);
    }
    const moveOf = (move: string): Action => ({
      type: 'move',
      seat,
      move: position.play(move).lastMove!,
    });
    if (player.kind === 'bot') {
      // A seed for each move makes a resumed game go on just as an unbroken one would.
      const seed = deriveSeed(match.seed, match.rounds.length, played);
      const settings = { spec: player.spec, seed, time };
      return moveOf(await thinker.run('move', { position, settings, signal }));
    }
    try {
      return moveOf(await outside!.chooseMove(player, { position, signal, time }));
    } catch (error) {
      return { type: 'forfeit', seat, reason: reasonOf(error).slice(0, LONGEST_REASON) };
    }
  }
}
