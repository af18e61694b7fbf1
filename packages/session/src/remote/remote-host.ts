import type { Result } from '@inarow/engine';
import { accepted, refused } from '@inarow/engine/internal';
import { BotDriver, type BotOptions } from '../hosts/bot-driver.js';
import type { Command, RequestType } from '../hosts/command.js';
import type { Change, Listener, MatchHost } from '../hosts/host.js';
import { wait } from '../hosts/pace.js';
import type { MatchState } from '../hosts/state.js';
import type { Action } from '../match/apply.js';
import { isAtSamePoint } from '../match/copies.js';
import { currentRound, type Match } from '../match/match.js';
import { PERSON_HERE, type Occupant } from '../match/players.js';
import { addressForOthers, writeMatchLink, writeTournamentLink } from '../online/match-link.js';
import { indexOfMember, type Proposal } from '../online/online-match.js';
import { granted, type Reply } from '../online/reply.js';
import { Queue } from '../queue.js';
import type { MatchStore } from '../saving/match-store.js';
import type { Account } from '../saving/online-store.js';
import type { Channel } from './channel.js';
import { deliverMove, deliverRequest, type PendingMove } from './delivery.js';
import { Keeper } from './keeper.js';
import type { Known, MatchFeed } from './match-feed.js';
import { noticeOf } from './news.js';
import { CUT_OFF } from './remote-offers.js';
import { awayFor, remoteState } from './remote-state.js';
import { changeBetween, shownMatch, type Viewer } from './shown-match.js';
import { botMarkFor, signIn } from './sign-in.js';

export interface RemoteOptions extends BotOptions {
  /** Holds the user's accounts, and takes their finished rounds. */
  readonly store: MatchStore;
  /** Who makes the user's moves on this device. By default the user does. */
  readonly occupant?: Occupant | undefined;
  /** Makes even a player only watch. */
  readonly asSpectator?: boolean | undefined;
}

/** How long closing waits for what has not been confirmed. */
const LAST_CHANCE = 2000;
/** While the player to move is away, the time until a claim is counted down this often. */
const TICK = 1000;

/**
 * Shows a match that a server referees. The user's own move is shown at once, sent until the server
 * has it, and taken back with the reason if it is refused.
 */
export class RemoteHost implements MatchHost {
  readonly #channel: Channel;
  readonly #feed: MatchFeed;
  readonly #options: RemoteOptions;
  readonly #bots: BotDriver;
  readonly #keeper: Keeper;
  readonly #queue = new Queue();
  readonly #listeners = new Set<Listener>();
  /** What was on offer while each match was on the screen. */
  readonly #proposals = new WeakMap<Match, Proposal | null>();
  #account: Account | null;
  #pending: readonly PendingMove[] = [];
  #failure: string | null = null;
  #shown: { known: Known; pending: readonly PendingMove[]; viewer: Viewer } | undefined;
  #state!: MatchState;
  #tick: ReturnType<typeof setTimeout> | undefined;
  /** Whether the server knows this connection as that of a player. */
  #isSeated: boolean;
  #closed = false;

  /** The feed must be in step. Apps get a host from `openOnline` or `inviteOnline`. */
  constructor(channel: Channel, feed: MatchFeed, account: Account | null, options: RemoteOptions) {
    this.#channel = channel;
    this.#feed = feed;
    this.#account = account;
    this.#isSeated = indexOfMember(feed.known.online, account?.id ?? null) !== null;
    this.#options = options;
    this.#keeper = new Keeper(options.store);
    this.#bots = new BotDriver(options, {
      act: (action, signal) => (signal.aborted ? Promise.resolve() : this.#actForBot(action)),
      showTree: () => undefined,
      fail: (failure) => this.#fail(failure),
    });
    feed.onChange(() => (this.#show(), void this.#findSeat()));
    this.#show();
  }

  get state(): MatchState {
    return this.#state;
  }

  readonly subscribe = (listener: Listener): (() => void) => {
    this.#listeners.add(listener);
    listener(this.#state, 'start');
    return () => void this.#listeners.delete(listener);
  };

  /** Takes the first open seat, or stays in the one that the user has. `code` opens a closed server. */
  async join(name?: string, code?: string): Promise<Reply<MatchState>> {
    const { store, occupant } = this.#options;
    const isBot = botMarkFor(occupant, this.#state.online!.isRated);
    const account = await signIn(this.#channel, store.online, { name, code, isBot });
    if (!account.ok) return account;
    const { token } = account.value;
    const joined = await this.#channel.request('join', { token, id: this.#feed.known.online.id });
    // Even without an answer the seat may have been taken, which the match will then show.
    this.#account = account.value;
    this.#isSeated ||= joined.ok;
    await this.#feed.sync(token);
    await this.#keeper.settled();
    return joined.ok ? granted(this.#state) : joined;
  }

  async send(command: Command, seen = this.#state.match): Promise<Result<MatchState>> {
    if (this.#closed) return refused('game-over', 'the game has been closed');
    if (command.type === 'back') void this.refresh();
    if (command.type === 'away' || command.type === 'back') return accepted(this.#state);
    if (command.type === 'move') return this.#move(command, seen);
    if (command.type === 'request') return this.#request(command.request, seen);
    return refused('bad-argument', 'an online game does not allow that');
  }

  refresh(): Promise<void> {
    return this.#closed ? Promise.resolve() : this.#feed.check();
  }

  async settled(): Promise<void> {
    await this.#queue.run(() => undefined);
    await this.#keeper.settled();
  }

  async close(): Promise<void> {
    if (this.#closed) return;
    this.#closed = true;
    this.#bots.stop();
    this.#listeners.clear();
    const patience = new AbortController();
    await Promise.race([this.#queue.run(() => undefined), wait(LAST_CHANCE, patience.signal)]);
    patience.abort();
    clearTimeout(this.#tick);
    this.#feed.close();
    await this.#keeper.settled();
  }

  /** Takes up the seat that the user has got through another window. */
  async #findSeat(): Promise<void> {
    const { store, asSpectator } = this.#options;
    const account =
      this.#isSeated || asSpectator ? null : await store.online.account(this.#channel.server);
    if (!account || this.#isSeated || indexOfMember(this.#feed.known.online, account.id) === null)
      return;
    [this.#account, this.#isSeated] = [account, true];
    if (!this.#closed) await this.#feed.sync(account.token);
  }

  async #move({ seat, move }: Action & { type: 'move' }, seen: Match): Promise<Result<MatchState>> {
    const { match, round, position, toMove, online } = this.#state;
    if (!isAtSamePoint(seen, match))
      return refused('illegal-move', 'the game has moved on since then');
    if (!toMove) return refused('game-over', 'the round is not being played');
    if (toMove.index !== online!.player || seat !== position.turn) {
      return refused('illegal-move', `it is ${toMove.name}'s turn`);
    }
    const played = position.tryPlay(move);
    if (!played.ok) return played;
    const madeAt = this.#options.environment.now();
    const thought = this.#thoughtUntil(madeAt);
    const pending = { round, move: played.value.lastMove!, madeAt, thought };
    this.#pending = [...this.#pending, pending];
    const delivered = this.#queue.run(() => deliverMove(this.#feed, pending));
    this.#show();
    const reply = await delivered;
    this.#pending = this.#pending.filter((each) => each !== pending);
    this.#show();
    return this.#resultOf(reply, 'illegal-move');
  }

  /** How long the user has had the position before them, if their clock is running. */
  #thoughtUntil(now: number): number | undefined {
    const { online, offset } = this.#feed.known;
    const { clock } = currentRound(online.match);
    if (!clock || clock.since === null) return undefined;
    const since = this.#pending.at(-1)?.madeAt ?? clock.since + offset - clock.spent;
    return Math.max(0, Math.round(now - since));
  }

  async #request(type: RequestType, match: Match): Promise<Result<MatchState>> {
    const { player, connection, isInviter } = this.#state.online!;
    if (player === null && !isInviter) return refused('bad-argument', 'only a player can do that');
    if (connection !== 'connected') return refused('bad-argument', CUT_OFF);
    const seen = { match, proposal: this.#proposals.get(match) ?? null };
    const reply = await this.#queue.run(() => deliverRequest(this.#feed, type, player, seen));
    return this.#resultOf(reply, 'bad-argument');
  }

  #resultOf(reply: Reply<null>, code: 'illegal-move' | 'bad-argument'): Result<MatchState> {
    return reply.ok ? accepted(this.#state) : refused(code, reply.error.message);
  }

  /** A program that has failed gives up the round, as it would at one screen. */
  async #actForBot(action: Action): Promise<void> {
    if (action.type === 'move') return void (await this.send(action));
    if (action.type !== 'forfeit') return;
    const { match, toMove } = this.#state;
    this.#show(`${toMove!.name} resigns, because its program failed: ${action.reason}`);
    if (await this.#feed.inStep()) await this.#request('resign', match);
  }

  #fail(failure: string): void {
    this.#failure = failure;
    this.#show();
  }

  #viewer({ online, publicUrl }: Known): Viewer {
    const server = addressForOthers(this.#channel.server, publicUrl);
    const id = this.#account?.id ?? null;
    return {
      player: indexOfMember(online, id),
      isInviter: online.creator === id,
      mayJoin: !online.invited || online.invited.id === id,
      link: writeMatchLink({ server, id: online.id }),
      tournament: online.tournament && writeTournamentLink({ server, id: online.tournament }),
      occupant: this.#options.occupant ?? PERSON_HERE,
    };
  }

  #show(remark: string | null = null): void {
    const [feed, pending, shown, before] = [this.#feed, this.#pending, this.#shown, this.#state];
    const { known } = feed;
    const viewer = this.#viewer(known);
    this.#keeper.follow(known.online, viewer);
    if (this.#closed) return;
    // Someone coming or going leaves the match the same object, so a screen keeps its place in it.
    const isSame =
      shown?.known.online === known.online &&
      shown.known.offset === known.offset &&
      shown.pending === pending &&
      shown.viewer.player === viewer.player;
    const match = isSame ? before.match : shownMatch(known, viewer, pending, feed.roundTrip);
    this.#shown = { known, pending, viewer };
    this.#proposals.set(match, known.online.proposal);

    const now = this.#options.environment.now();
    const notice =
      remark ?? (shown ? noticeOf(shown.known.online, known.online, viewer.player) : null);
    const parts = { feed, viewer, match, notice, now, failure: this.#failure };
    const state = (this.#state = remoteState({ ...parts, isPending: pending.length > 0 }));
    clearTimeout(this.#tick);
    if (awayFor(known, now) !== null) this.#tick = setTimeout(() => this.#show(), TICK);
    this.#bots.follow(state);
    const change: Change = shown ? changeBetween(before, state) : 'start';
    for (const listener of [...this.#listeners]) listener(state, change);
  }
}
