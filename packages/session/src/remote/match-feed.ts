import { attempt, quote, splitSpec } from '@inarow/engine/internal';
import { timesLeft } from '../match/clock.js';
import { currentRound } from '../match/match.js';
import type { Round } from '../match/round.js';
import { statusOf, type OnlineMatch } from '../online/online-match.js';
import type { Attendance, FullUpdate, Update } from '../online/protocol.js';
import type { OnlineAction } from '../online/referee.js';
import { denied, granted, type Reply } from '../online/reply.js';
import { fromSnapshot, playersIn, roundFrom, type Snapshot } from '../online/snapshot.js';
import { clamp } from '../range.js';
import { NO_REPLY, UNREADABLE, type Channel } from './channel.js';

/** A server only names its game. The rules never come from it. */
const notLoaded = (name: string): Reply<never> =>
  denied(
    'malformed',
    `this match is of the game ${quote(name)}, which is not loaded here; give inarow your copy of it with --game module:FILE`,
  );

/** After this much silence the feed asks whether it has missed anything. */
const LONGEST_SILENCE = 6000;
/** When a clock is low it asks sooner: after a tenth of the time that is left, but no less than this. */
const SHORTEST_SILENCE = 1000;
const RETRY = 1000;
/** A check moves the clocks only if they are further out than this, so that they do not jitter. */
const DRIFT = 500;

/** What is known of a match at its server. */
export interface Known {
  readonly online: OnlineMatch;
  readonly attendance: Attendance;
  readonly publicUrl: string | null;
  /** Added to a time of the server's, it gives the time on this device's clock. */
  readonly offset: number;
}

/** The rounds before a snapshot's, if the match that is held has them all in their final state. */
function earlierRounds({ match }: OnlineMatch, snapshot: Snapshot): readonly Round[] | null {
  const earlier =
    match.id === snapshot.matchId ? match.rounds.slice(0, snapshot.earlierRounds) : [];
  const areAll = earlier.length === snapshot.earlierRounds;
  return areAll && earlier.at(-1)?.result !== null ? earlier : null;
}

/** Keeps a copy of a match in step with its server, through lost messages and lost connections. */
export class MatchFeed {
  readonly #channel: Channel;
  readonly #id: string;
  readonly #now: () => number;
  #token: string | null;
  #onChange: () => void = () => undefined;
  #known: Known | undefined;
  #problem: string | null = null;
  #isInStep = false;
  #roundTrip = 0;
  /** Goes up with each request for the whole match, so that only the last answer is taken. */
  #syncs = 0;
  /** An update that overtook the answer to that request. */
  #early: Update | null = null;
  #waiting: (() => void)[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  #closed = false;

  constructor(channel: Channel, id: string, token: string | null, now: () => number) {
    this.#channel = channel;
    this.#id = id;
    this.#token = token;
    this.#now = now;
    channel.listen({
      connected: () => void this.sync(),
      cutOff: (reason) => this.#fallBehind(reason),
      updated: (update) => this.#take(update),
      attended: (attendance) => this.#known && this.#learn({ ...this.#known, attendance }),
    });
  }

  /** There from the first `sync` that succeeds. */
  get known(): Known {
    return this.#known!;
  }

  get isInStep(): boolean {
    return this.#isInStep;
  }

  /** Why the feed is not in step, if the server has said. */
  get problem(): string | null {
    return this.#problem;
  }

  /** The milliseconds that a request and its reply have lately taken. */
  get roundTrip(): number {
    return this.#roundTrip;
  }

  onChange(listener: () => void): void {
    this.#onChange = listener;
  }

  /** Fetches the whole match, as the player with that token from now on. */
  async sync(token = this.#token): Promise<Reply<null>> {
    const sync = ++this.#syncs;
    this.#token = token;
    const visit = { id: this.#id, token, readsBoards: true };
    const reply = await this.#timed(() => this.#channel.request('watch', visit));
    const taken = reply.ok && sync === this.#syncs ? this.#takeAll(reply.value) : reply;
    if (taken.ok) return granted(null);
    if (sync === this.#syncs) this.#fallBehind(taken === NO_REPLY ? null : taken.error.message);
    return taken;
  }

  /** Sends an action once. If it is granted, the match is up to date when this resolves. */
  async act(action: OnlineAction): Promise<Reply<unknown>> {
    const reply = await this.#timed(() => this.#channel.request('act', action));
    if (reply.ok) this.#take(reply.value);
    if (!reply.ok && reply !== NO_REPLY && reply.error.code === 'unavailable') {
      this.#fallBehind(reply.error.message);
    }
    const isBehind = reply.ok
      ? reply.value.snapshot.revision > this.known.online.revision
      : reply.error.code === 'old-revision' || reply.error.code === 'over';
    if (isBehind) await this.sync();
    return reply;
  }

  /** Finds out now whether the connection lives and the match is up to date, as after a sleep. */
  async check(): Promise<void> {
    if (!this.#channel.isConnected) return this.#channel.reconnect();
    if (!this.#isInStep) return void (await this.sync());
    const before = this.known.online.revision;
    const reply = await this.#timed(() => this.#channel.request('check', {}));
    if (!reply.ok || ![before, this.known.online.revision].includes(reply.value.revision)) {
      return void (await this.sync());
    }
    const offset = this.#now() - reply.value.now;
    if (Math.abs(offset - this.known.offset) > DRIFT) this.#learn({ ...this.known, offset });
    else this.#checkLater();
  }

  /** Resolves to true once the feed is in step, or to false once it is closed. */
  async inStep(): Promise<boolean> {
    while (!this.#isInStep && !this.#closed) {
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    }
    return !this.#closed;
  }

  close(): void {
    this.#closed = true;
    this.#onChange = () => undefined;
    clearTimeout(this.#timer);
    this.#channel.close();
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  async #timed<Value>(request: () => Promise<Reply<Value>>): Promise<Reply<Value>> {
    const sent = this.#now();
    const reply = await request();
    // A slow trip counts at once, and is forgotten gradually.
    const trip = this.#now() - sent;
    if (reply.ok) this.#roundTrip = Math.max(trip, (this.#roundTrip + trip) / 2);
    return reply;
  }

  /** Even a lower revision is taken, since the server may have been restored from a backup. */
  #takeAll({ snapshot, earlier, attendance, publicUrl, now }: FullUpdate): Reply<null> {
    const held = this.#known?.online;
    const read = attempt(() => {
      const players = playersIn(snapshot);
      const rounds = earlier.map((round) => roundFrom(round, snapshot.game, players));
      return fromSnapshot(snapshot, rounds, held && currentRound(held.match).position);
    });
    const { name } = splitSpec(snapshot.game);
    if (!read.ok && read.error.code === 'unknown-game' && name !== 'module') return notLoaded(name);
    if (!read.ok || snapshot.id !== this.#id) return UNREADABLE;
    const wasOvertaken = this.#isInStep && held !== undefined && held.revision >= snapshot.revision;
    const known = { online: wasOvertaken ? held : read.value, offset: this.#now() - now };
    [this.#isInStep, this.#problem] = [true, null];
    const early = this.#early;
    this.#early = null;
    this.#learn({ ...known, attendance, publicUrl });
    if (early) this.#take(early);
    for (const resolve of this.#waiting.splice(0)) resolve();
    return granted(null);
  }

  #take(update: Update): void {
    const { snapshot, now } = update;
    if (!this.#isInStep) return void (this.#early = update);
    const held = this.known.online;
    if (snapshot.id !== this.#id || snapshot.revision <= held.revision) return;
    const earlier = earlierRounds(held, snapshot);
    const { position } = currentRound(held.match);
    const read = earlier && attempt(() => fromSnapshot(snapshot, earlier, position));
    if (read?.ok) this.#learn({ ...this.known, online: read.value, offset: this.#now() - now });
    else void this.sync();
  }

  #learn(known: Known): void {
    this.#known = known;
    this.#checkLater();
    this.#onChange();
  }

  #fallBehind(problem: string | null): void {
    [this.#isInStep, this.#problem, this.#early] = [false, problem, null];
    this.#checkLater();
    if (this.#known) this.#onChange();
  }

  #checkLater(): void {
    clearTimeout(this.#timer);
    if (this.#closed || !this.#known || !this.#channel.isConnected) return;
    const { online, offset } = this.#known;
    const left = timesLeft(currentRound(online.match), this.#now() - offset);
    const least = left && statusOf(online) === 'playing' ? Math.min(...left) : Infinity;
    const silence = clamp(least / 10, SHORTEST_SILENCE, LONGEST_SILENCE);
    this.#timer = setTimeout(() => void this.check(), this.#isInStep ? silence : RETRY);
  }
}
