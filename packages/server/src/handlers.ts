import { currentRound, SYSTEM } from '@inarow/session';
import { denied, invite, join, moverOf, referee } from '@inarow/session/online';
import type { Member, OnlineMatch, Reply } from '@inarow/session/online';
import type { Logger } from 'pino';
import { DatabaseAway } from './database/database.js';
import { newId } from './ids.js';
import type { Limits } from './limits.js';
import type { Metrics } from './metrics.js';
import type { Play } from './play/play.js';
import { ACTION, INVITATION, NAMING, read } from './requests.js';

const AWAY = denied('unavailable', 'the server cannot reach or write its database just now', 1);
const STOPPING = denied('unavailable', 'the server is restarting', 1);
const BROKEN = denied('internal', 'the server failed; its log has the cause');

/** What a client can ask for. The routes and the sockets only translate to and from these. */
export class Handlers {
  readonly #play: Play;
  readonly #limits: Limits;
  readonly #metrics: Metrics;
  readonly #log: Logger;
  readonly #underWay = new Set<Promise<unknown>>();
  #isStopping = false;

  constructor(play: Play, limits: Limits, metrics: Metrics, log: Logger) {
    this.#play = play;
    this.#limits = limits;
    this.#metrics = metrics;
    this.#log = log;
  }

  /** Every request goes through here. It never rejects. */
  async answer<Value>(address: string, work: () => Promise<Reply<Value>>): Promise<Reply<Value>> {
    const answering = this.#attempt(address, work);
    this.#underWay.add(answering);
    const reply = await answering;
    this.#underWay.delete(answering);
    if (!reply.ok) this.#metrics.refusals.inc({ code: reply.error.code });
    return reply;
  }

  /** Refuses new requests, and resolves once those under way have their answers. */
  async stop(): Promise<void> {
    this.#isStopping = true;
    await Promise.all(this.#underWay);
  }

  async register(address: string, body: unknown): Promise<Reply<Member & { token: string }>> {
    const naming = read(NAMING, body);
    if (!naming.ok) return naming;
    const allowed = await this.#limits.spend('players', address);
    return allowed.ok ? this.#play.players.register(naming.value.name) : allowed;
  }

  async rename(player: Member, body: unknown): Promise<Reply<Member>> {
    const naming = read(NAMING, body);
    return naming.ok ? this.#play.players.rename(player, naming.value.name) : naming;
  }

  async create(address: string, player: Member, body: unknown): Promise<Reply<OnlineMatch>> {
    const { uptime, rows, matches } = this.#play;
    const invitation = read(INVITATION, body);
    if (!invitation.ok) return invitation;
    const made = invite(newId(), player, invitation.value, SYSTEM, (await uptime.moment()).now);
    if (!made.ok) return made;
    const hasRoom = await this.#limits.mayOpenMatch(() => rows.countOpen(player.id));
    const allowed = hasRoom.ok ? await this.#limits.spend('matches', address) : hasRoom;
    if (!allowed.ok) return allowed;
    await matches.add(made.value);
    const { spec: game } = currentRound(made.value.match).position.game;
    this.#log.info({ match: made.value.id, player: player.id, game }, 'match made');
    return made;
  }

  join(player: Member, id: string): Promise<Reply<OnlineMatch>> {
    return this.#play.matches.change(id, (online, { now }) => join(online, player, now));
  }

  /** `cause` is the socket that sent the action, which gets the match as its reply. */
  async act(
    player: Member,
    id: string,
    body: unknown,
    cause?: string,
  ): Promise<Reply<OnlineMatch>> {
    const sent = read(ACTION, body);
    if (!sent.ok) return sent;
    const allowed = await this.#limits.spend('actions', player.id);
    if (!allowed.ok) return allowed;
    const [action, started] = [sent.value, performance.now()];
    const reply = await this.#play.matches.change(
      id,
      async (online, moment) => {
        const awaySince = action.type === 'claim' ? await this.#moverAwaySince(online) : null;
        return referee(online, player.id, action, { ...moment, awaySince });
      },
      action.type === 'move' ? cause : undefined,
    );
    if (!reply.ok) return reply;
    this.#metrics.actions.observe((performance.now() - started) / 1000);
    const isLate = action.type === 'move' && currentRound(reply.value.match).termination === 'time';
    return isLate ? denied('over', 'your time was up') : reply;
  }

  async #moverAwaySince(online: OnlineMatch): Promise<number | null> {
    const mover = moverOf(online);
    return mover && (await this.#play.audience.attendanceOf(online)).awaySince[mover.index]!;
  }

  async #attempt<Value>(address: string, work: () => Promise<Reply<Value>>): Promise<Reply<Value>> {
    if (this.#isStopping) return STOPPING;
    try {
      const allowed = await this.#limits.spend('requests', address);
      return allowed.ok ? await work() : allowed;
    } catch (error) {
      // The chores log an outage once, rather than each request that it fails.
      if (error instanceof DatabaseAway) return AWAY;
      this.#log.error({ err: error }, 'a request failed');
      return BROKEN;
    }
  }
}
