import { currentRound, SYSTEM } from '@inarow/session';
import {
  denied,
  goesOn,
  granted,
  invite,
  join,
  moverOf,
  readTerms,
  referee,
  statusOf,
} from '@inarow/session/online';
import type { Member, OnlineMatch, Player, Reply } from '@inarow/session/online';
import type { Logger } from 'pino';
import { memberOf } from './accounts/players.js';
import type { Club } from './club/club.js';
import { isProvisional } from '@inarow/session/glicko';
import type { Seeker } from './club/pairing.js';
import { ratingOf } from './club/ratings.js';
import { asking, DatabaseAway, type Database } from './database/database.js';
import { newId } from './ids.js';
import type { Limits } from './limits.js';
import type { Metrics } from './metrics.js';
import { isOfAbsentGame } from './play/matches.js';
import type { Play } from './play/play.js';
import { ACTION, INVITATION, NEWCOMER, read, SEEK } from './requests.js';

const AWAY = denied('unavailable', 'the server cannot reach or write its database just now', 1);
const STOPPING = denied('unavailable', 'the server is restarting', 1);
const ABSENT_GAME = denied('unavailable', 'the server was started without the game of this match');
const BROKEN = denied('internal', 'the server failed; its log has the cause');

const idsIn = ({ members }: OnlineMatch): string[] => members.flatMap((member) => member?.id ?? []);

interface Means {
  readonly database: Database;
  readonly play: Play;
  readonly club: Club;
  readonly limits: Limits;
}

/** What a client can ask about matches. The routes and the sockets only translate to and from these. */
export class Handlers {
  readonly #database: Database;
  readonly #play: Play;
  readonly #club: Club;
  readonly #limits: Limits;
  readonly #metrics: Metrics;
  readonly #log: Logger;
  readonly #underWay = new Set<Promise<unknown>>();
  #isStopping = false;

  constructor({ database, play, club, limits }: Means, metrics: Metrics, log: Logger) {
    this.#database = database;
    this.#play = play;
    this.#club = club;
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
    const newcomer = read(NEWCOMER, body);
    if (!newcomer.ok) return newcomer;
    const allowed = await this.#limits.spend('players', address);
    return allowed.ok ? this.#play.players.register(newcomer.value) : allowed;
  }

  async create(address: string, player: Player, body: unknown): Promise<Reply<OnlineMatch>> {
    const { uptime, rows, matches } = this.#play;
    const invitation = read(INVITATION, body);
    if (!invitation.ok) return invitation;
    const made = invite(
      newId(),
      memberOf(player),
      invitation.value,
      SYSTEM,
      (await uptime.moment()).now,
    );
    if (!made.ok) return made;
    const { against } = invitation.value;
    const invited = against ? await this.#challenged(player, against) : granted(null);
    if (!invited.ok) return invited;
    const hasRoom = await this.#limits.mayOpenMatch(() => rows.countOpen(player.id));
    const allowed = hasRoom.ok ? await this.#limits.spend('matches', address) : hasRoom;
    if (!allowed.ok) return allowed;
    const online = await matches.add({ ...made.value, invited: invited.value });
    const { spec: game } = currentRound(online.match).position.game;
    this.#log.info({ match: online.id, player: player.id, game }, 'match made');
    return granted(online);
  }

  join(player: Player, id: string): Promise<Reply<OnlineMatch>> {
    return this.#play.matches.change(id, async (online, { now }) => {
      const joined = join(online, memberOf(player), now);
      if (!joined.ok || joined.value === online) return joined;
      const others = [online.creator, ...idsIn(online)];
      const welcome = await this.#club.blocks.check(player.id, others);
      return welcome.ok ? joined : welcome;
    });
  }

  /** What the lobby needs to know about a player who seeks. */
  async seeker(player: Player, body: unknown): Promise<Reply<Seeker>> {
    const wish = read(SEEK, body);
    if (!wish.ok) return wish;
    const wanted = readTerms(wish.value);
    if (!wanted.ok) return wanted;
    const hasRoom = await this.#limits.mayOpenMatch(() => this.#play.rows.countPaired(player.id));
    if (!hasRoom.ok) return hasRoom;
    const { seats, ...terms } = wanted.value;
    const glicko = await asking(ratingOf(this.#database.query, player.id, terms.game));
    return granted({
      ...{ player: memberOf(player), terms, seats, against: wish.value.against ?? null },
      ...{
        rating: glicko.rating,
        deviation: glicko.deviation,
        isProvisional: isProvisional(glicko),
      },
    });
  }

  /** Cancels an invitation or declines a challenge, unless its game has begun meanwhile. */
  withdraw(player: Player, id: string): Promise<Reply<OnlineMatch>> {
    return this.#play.matches.change(id, (online, moment) => {
      const reply = referee(
        online,
        player.id,
        { type: 'abort', revision: online.revision },
        moment,
      );
      const isStranger = !reply.ok && reply.error.code === 'not-your-seat';
      return isStranger || statusOf(online) !== 'playing'
        ? reply
        : denied('not-now', 'the game has begun');
    });
  }

  /** Declines the challenges that one player has sent to another. */
  async declineAll(player: Player, challengerId: string): Promise<void> {
    for (const id of await this.#play.rows.openFor(player.id)) {
      const found = await this.#play.matches.get(id);
      const isTheirs =
        found.ok && found.value.creator === challengerId && found.value.invited !== null;
      if (isTheirs) await this.withdraw(player, id);
    }
  }

  /** Aborts or resigns whatever the player has open. */
  async leaveAll(player: Player): Promise<void> {
    for (const id of await this.#play.rows.openFor(player.id)) {
      await this.#play.matches.change(id, (online, moment) => {
        const { revision } = online;
        const aborted = referee(online, player.id, { type: 'abort', revision }, moment);
        return aborted.ok
          ? aborted
          : referee(online, player.id, { type: 'resign', revision }, moment);
      });
    }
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
        if (action.type === 'rematch' && !goesOn(online)) {
          const welcome = await this.#club.blocks.check(player.id, idsIn(online));
          if (!welcome.ok) return welcome;
        }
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

  async #challenged(player: Player, idOrName: string): Promise<Reply<Member>> {
    const other = await this.#play.players.find(idOrName);
    if (!other.ok) return other;
    if (other.value.id === player.id) return denied('malformed', 'you cannot challenge yourself');
    const welcome = await this.#club.blocks.check(player.id, [other.value.id]);
    return welcome.ok ? granted(memberOf(other.value)) : welcome;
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
      if (isOfAbsentGame(error)) return ABSENT_GAME;
      this.#log.error({ err: error }, 'a request failed');
      return BROKEN;
    }
  }
}
