import {
  ANSWERS,
  denied,
  granted,
  indexOfMember,
  PROTOCOL_VERSION,
  roundData,
} from '@inarow/session/online';
import type { Answer, Member, Reply, RequestName } from '@inarow/session/online';
import type { Socket } from 'socket.io';
import type { Parts } from './parts.js';
import { read, SIGNED, VISIT } from './requests.js';

/** The match that a socket follows, and who it acts for. */
interface Visit {
  readonly id: string;
  readonly player: Member | null;
  end(): void;
}

const NO_VISIT = denied('not-found', 'this connection follows no match');
const OTHER_VERSION = denied('malformed', 'this server needs another version of inarow');

/** One app's connection. Each public method answers the request of the same name. */
class Connection {
  readonly #socket: Socket;
  readonly #address: string;
  readonly #parts: Parts;
  #visit: Visit | null = null;

  constructor(socket: Socket, address: string, parts: Parts) {
    this.#socket = socket;
    this.#address = address;
    this.#parts = parts;
  }

  register(body: unknown): Promise<Reply<Answer<'register'>>> {
    return this.#parts.handlers.register(this.#address, body);
  }

  async rename(body: unknown): Promise<Reply<Answer<'rename'>>> {
    const player = await this.#signer(body);
    return player.ok ? this.#parts.handlers.rename(player.value, body) : player;
  }

  async create(body: unknown): Promise<Reply<Answer<'create'>>> {
    const player = await this.#signer(body);
    const made = player.ok
      ? await this.#parts.handlers.create(this.#address, player.value, body)
      : player;
    return made.ok ? granted({ id: made.value.id }) : made;
  }

  async join(body: unknown): Promise<Reply<Answer<'join'>>> {
    const [visit, player] = [read(VISIT, body), await this.#signer(body)];
    if (!visit.ok) return visit;
    const joined = player.ok
      ? await this.#parts.handlers.join(player.value, visit.value.id)
      : player;
    return joined.ok ? granted({ id: joined.value.id }) : joined;
  }

  async watch(body: unknown): Promise<Reply<Answer<'watch'>>> {
    const { players, matches, presence, audience } = this.#parts.play;
    const visit = read(VISIT, body);
    if (!visit.ok) return visit;
    const { id, token } = visit.value;
    const player = token === null ? granted(null) : await players.withToken(token);
    if (!player.ok) return player;
    const before = await matches.get(id);
    if (!before.ok) return before;
    if (this.#socket.disconnected) return NO_VISIT;

    const playerId = player.value?.id ?? null;
    const leave = presence.enter(
      id,
      indexOfMember(before.value, playerId) === null ? null : playerId,
    );
    const unfollow = audience.follow(before.value);
    this.end();
    this.#visit = { id, player: player.value, end: () => (leave(), unfollow()) };
    void this.#socket.join(id);
    await presence.saved();

    // The match is read again, since a change just before the socket joined reached nobody.
    const found = await matches.get(id);
    if (!found.ok) return found;
    audience.announce(found.value, this.#socket.id);
    return granted({
      attendance: await audience.attendanceOf(found.value),
      earlier: found.value.match.rounds.slice(0, -1).map(roundData),
      publicUrl: this.#parts.addresses.forOthers,
      ...audience.updateOf(found.value),
    });
  }

  async act(body: unknown): Promise<Reply<Answer<'act'>>> {
    const { handlers, play } = this.#parts;
    if (!this.#visit) return NO_VISIT;
    const { id, player } = this.#visit;
    if (!player) return denied('unknown-token', 'only a player can act, and that needs a token');
    const acted = await handlers.act(player, id, body, this.#socket.id);
    return acted.ok ? granted(play.audience.updateOf(acted.value)) : acted;
  }

  async check(): Promise<Reply<Answer<'check'>>> {
    const { audience, uptime } = this.#parts.play;
    const revision = this.#visit ? audience.held(this.#visit.id)?.revision : undefined;
    return revision === undefined ? NO_VISIT : granted({ revision, now: uptime.now() });
  }

  end(): void {
    if (!this.#visit) return;
    this.#visit.end();
    void this.#socket.leave(this.#visit.id);
    this.#visit = null;
  }

  async #signer(body: unknown): Promise<Reply<Member>> {
    const signed = read(SIGNED, body);
    return signed.ok ? this.#parts.play.players.withToken(signed.value.token) : signed;
  }
}

const isRequest = (name: unknown): name is RequestName =>
  typeof name === 'string' && Object.hasOwn(ANSWERS, name);

/** Answers the Socket.IO messages of the apps. */
export function serveSockets(parts: Parts): void {
  const { io, handlers, limits, addresses } = parts;
  const refusals = new WeakMap<Socket['conn'], Reply<never>>();

  // A connection is counted from its first byte, whether or not it goes on to say anything.
  io.engine.on('connection', (raw: Socket['conn']) => {
    const counted = limits.connect(addresses.of(raw.request));
    if (counted.ok) raw.once('close', counted.value);
    else refusals.set(raw, counted);
  });

  io.use(({ conn, handshake }, next) => {
    const isSpoken = handshake.auth.protocol === PROTOCOL_VERSION;
    const refusal = refusals.get(conn) ?? (isSpoken ? null : OTHER_VERSION);
    if (!refusal || refusal.ok) return next();
    next(Object.assign(new Error(refusal.error.message), { data: refusal.error }));
  });

  io.on('connection', (socket) => {
    const address = addresses.of(socket.request);
    const connection = new Connection(socket, address, parts);
    socket.on('disconnect', () => connection.end());
    socket.onAny((name: unknown, ...rest: unknown[]) => {
      const acknowledge = rest.at(-1);
      // No app sends a message that cannot be answered.
      if (typeof acknowledge !== 'function') return void socket.disconnect(true);
      const work = async (): Promise<Reply<unknown>> =>
        isRequest(name)
          ? connection[name](rest[0])
          : denied('not-found', 'there is no such request');
      void handlers.answer(address, work).then((reply) => acknowledge(reply));
    });
  });
}
