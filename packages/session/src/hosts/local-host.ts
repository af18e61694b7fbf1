import type { Result } from '@inarow/engine';
import { accepted, refused } from '@inarow/engine/internal';
import { apply, type Action } from '../match/apply.js';
import { withClockStarted, withClockStopped } from '../match/clock.js';
import { isAtSamePoint } from '../match/copies.js';
import { changingRound, currentRound, type Match } from '../match/match.js';
import { isComputer } from '../match/players.js';
import { isWatched } from '../match/round.js';
import { Queue } from '../queue.js';
import type { MatchStore } from '../saving/match-store.js';
import { BotDriver, type BotOptions } from './bot-driver.js';
import type { Command, PlaybackCommand } from './command.js';
import { FlagTimer, timeLossAt } from './flag-timer.js';
import type { Change, Listener, MatchHost } from './host.js';
import type { Speed } from './pace.js';
import type { StoredState } from './situation.js';
import { stateOf, type MatchState } from './state.js';
import { StoredCopy, type Commit } from './stored-copy.js';

export interface LocalHostOptions extends BotOptions {
  /** Where the match is kept, from the first thing that is played in it. */
  readonly store?: MatchStore | undefined;
  /** Is given each state of the match before anyone sees it, to write it somewhere else too. */
  readonly alsoSave?: ((match: Match) => void | Promise<void>) | undefined;
  /**
   * Whether the match is only being looked at, as from a link or a file. It is shown even if a stored
   * copy is further on, and is stored once it is played on.
   */
  readonly isVisit?: boolean | undefined;
  readonly speed?: Speed | undefined;
  readonly paused?: boolean | undefined;
}

const WENT_ON = 'This game went on in another window.';
const DIVERGED =
  'This game went another way in a different copy. Both are kept in the history from here on.';

/** These mean the same wherever the round has got to. Other actions are aimed at one position. */
const FOR_THE_WHOLE_ROUND: readonly Action['type'][] = ['resign', 'restart', 'reseat', 'assist'];
/** A person's own play. It is worth a separate copy if another window has played differently. */
const WORTH_A_COPY: readonly Action['type'][] = ['move', 'resign', 'draw'];

const isStillMeant = ({ type }: Action, seen: Match, match: Match): boolean =>
  FOR_THE_WHOLE_ROUND.includes(type)
    ? currentRound(seen).id === currentRound(match).id
    : isAtSamePoint(seen, match);

/**
 * Runs a match on this device. It takes one command at a time, applies it, stores the result, and
 * only then shows it. Bots move by themselves whenever it is their turn.
 */
export class LocalHost implements MatchHost {
  readonly #options: LocalHostOptions;
  readonly #copy: StoredCopy | null;
  readonly #bots: BotDriver;
  readonly #flag: FlagTimer;
  readonly #queue = new Queue();
  readonly #listeners = new Set<Listener>();
  #stored: StoredState;
  #state: MatchState;
  #isVisit: boolean;
  #isAway = false;
  #closed = false;

  /** Resolves once the match, if anything has been played in it, is stored. */
  static async open(match: Match, options: LocalHostOptions): Promise<LocalHost> {
    const host = new LocalHost(match, options);
    const copy = host.#copy;
    let opened = (await copy?.open(match, host.#isVisit)) ?? { type: 'unstored', match };
    if (copy && opened.type === 'unstored' && !options.isVisit) {
      opened = await copy.commit(match, match, false);
    }
    await host.#show('start', opened);
    return host;
  }

  private constructor(match: Match, options: LocalHostOptions) {
    const { store, speed = 'normal', paused = false, isVisit = false } = options;
    this.#options = options;
    this.#copy = store ? new StoredCopy(store) : null;
    this.#isVisit = isVisit;
    this.#stored = {
      ...{ match, isStored: false, paused, stepping: false, speed },
      ...{ tree: null, failure: null, notice: null, online: null },
    };
    this.#state = stateOf(this.#stored);
    this.#flag = new FlagTimer(
      options.environment.now,
      () => void this.#queue.run(() => this.#flagIfDue()),
    );
    this.#bots = new BotDriver(options, {
      act: (action, signal) =>
        this.#queue.run(async () => {
          await this.#flagIfDue();
          if (!signal.aborted) await this.#act(action, this.#state.match, false);
        }),
      showTree: (tree) => this.#update('tree', { tree }),
      fail: (failure) => this.#update('failure', { paused: true, stepping: false, failure }),
    });
  }

  get state(): MatchState {
    return this.#state;
  }

  readonly subscribe = (listener: Listener): (() => void) => {
    this.#listeners.add(listener);
    listener(this.#state, 'start');
    return () => void this.#listeners.delete(listener);
  };

  send(command: Command, seen = this.#state.match): Promise<Result<MatchState>> {
    return this.#queue.run(async () => {
      if (this.#closed) return refused('game-over', 'the game has been closed');
      if (await this.#flagIfDue()) return refused('game-over', 'the time is up');
      if ('seat' in command) return this.#act(command, seen, true);
      if (command.type === 'request') return refused('bad-argument', 'this game is not online');
      if (command.type !== 'away' && command.type !== 'back') return this.#control(command);
      await this.#attend(command.type);
      return accepted(this.#state);
    });
  }

  refresh(): Promise<void> {
    return this.#queue.run(async () => {
      // Moves that could not be stored must not be replaced by what another window stored.
      if (this.#closed || !this.#state.isStored) return;
      const match = await this.#copy?.newerThan(this.#state.match);
      if (match) await this.#show('sync', { type: 'overtaken', match });
    });
  }

  settled(): Promise<void> {
    return this.#queue.run(() => undefined);
  }

  close(): Promise<void> {
    return this.#queue.run(async () => {
      if (this.#closed) return;
      this.#listeners.clear();
      await this.#flagIfDue();
      await this.#attend('away');
      this.#closed = true;
      this.#bots.stop();
      this.#flag.stop();
      await this.#copy?.close(this.#state.match);
    });
  }

  async #act(action: Action, seen: Match, byUser: boolean): Promise<Result<MatchState>> {
    const { match } = this.#state;
    if (!isStillMeant(action, seen, match)) {
      return refused('illegal-move', 'the game has moved on since then');
    }
    const applied = apply(match, action, this.#options.environment.now());
    if (!applied.ok) return applied;

    // Threat marks count as help as soon as they are drawn, which must not store a mere visit.
    this.#isVisit &&= action.type === 'assist' && !this.#state.isStored;
    const copy = this.#isVisit ? null : this.#copy;
    const mayFork = byUser && WORTH_A_COPY.includes(action.type);
    const unstored = { type: 'unstored', match: applied.value } as const;
    const commit = (await copy?.commit(match, applied.value, mayFork)) ?? unstored;
    if (commit.type !== 'overtaken') {
      await this.#show(action.type, commit, this.#playbackAfter(action));
      return accepted(this.#state);
    }
    await this.#show('sync', commit);
    // The other window may only have taken a hint. A bot is asked again without being told to.
    if (byUser && isStillMeant(action, seen, commit.match)) return this.#act(action, seen, true);
    return refused('illegal-move', 'the game has gone on in another window');
  }

  /** Ends the round if the time of the player to move is up, and resolves to whether it did. */
  async #flagIfDue(): Promise<boolean> {
    const { match, round, position } = this.#state;
    const at = timeLossAt(round);
    if (this.#closed || at === null || this.#options.environment.now() < at) return false;
    return (await this.#act({ type: 'flag', seat: position.turn! }, match, false)).ok;
  }

  /** Stops or starts the clock, and stores the time that the move in progress has used. */
  async #attend(change: 'away' | 'back'): Promise<void> {
    this.#isAway = change === 'away';
    if (!this.#state.round.clock) return;
    const before = this.#state.match;
    this.#update(change, {});
    const { match, isStored } = this.#state;
    if (match === before || !this.#isAway || !isStored) return;
    const commit = await this.#copy!.commit(before, match, false);
    await this.#show(commit.type === 'overtaken' ? 'sync' : change, commit);
  }

  /** What an action does to the pause, and to what the last bot left on show. */
  #playbackAfter({ type }: Action): Partial<StoredState> {
    if (type === 'assist') return {};
    const { paused, failure } = this.#stored;
    // After an undo, the bots would at once play the same move again.
    const staysPaused = (paused && failure === null) || type === 'undo';
    const tree = type === 'next' ? null : this.#stored.tree;
    return { paused: staysPaused, stepping: false, failure: null, tree };
  }

  async #control(command: PlaybackCommand): Promise<Result<MatchState>> {
    const { phase, toMove, match, seat } = this.#state;
    if (command.type === 'speed') this.#update('speed', { speed: command.speed });
    else if (command.type === 'pause') this.#update('pause', { paused: true, stepping: false });
    else if (command.type === 'resume') this.#update('resume', { paused: false, failure: null });
    else if (toMove && !isComputer(toMove))
      return refused('illegal-move', `it is ${toMove.name}'s turn`);
    else {
      this.#update('step', { paused: true, stepping: phase === 'playing', failure: null });
      if (phase !== 'playing') return this.#act({ type: 'next', seat }, match, true);
    }
    return accepted(this.#state);
  }

  async #show(
    change: Change,
    { type, match }: Commit,
    rest: Partial<StoredState> = {},
  ): Promise<void> {
    const hasMoved = type === 'overtaken' && !isAtSamePoint(match, this.#state.match);
    const notice = type === 'forked' ? DIVERGED : hasMoved ? WENT_ON : null;
    await this.#options.alsoSave?.(match);
    const { paused, failure } = { ...this.#stored, ...rest };
    // A player has no button to end a pause, except after a failure.
    const staysPaused = paused && (failure !== null || isWatched(currentRound(match)));
    const isStored = type !== 'unstored';
    this.#update(change, { ...rest, match, isStored, notice, paused: staysPaused });
  }

  #update(change: Change, changes: Partial<StoredState>): void {
    const stored = { ...this.#stored, notice: null, ...changes };
    const setClock = stored.paused || this.#isAway ? withClockStopped : withClockStarted;
    const now = currentRound(stored.match).clock ? this.#options.environment.now() : 0;
    this.#stored = {
      ...stored,
      match: changingRound(stored.match, (round) => setClock(round, now)),
    };
    const state = (this.#state = stateOf(this.#stored));
    this.#bots.follow(state);
    this.#flag.follow(state.round);
    for (const listener of [...this.#listeners]) listener(state, change);
  }
}
