import { currentRound } from '@inarow/session';
import { denied, granted, indexOfMember, roundData } from '@inarow/session/online';
import type { Answer, Player, Reply } from '@inarow/session/online';
import type { Socket } from 'socket.io';
import { NO_TOKEN, type Call } from './calls.js';
import type { Seek } from './club/seeks.js';
import type { Parts } from './parts.js';
import { KEYED, read, SENDER, VISIT } from './requests.js';
import { within, type Patience } from './within.js';

/** Who has sent a message. */
interface Sender {
  readonly player: Player | null;
  readonly token: string | null;
  /** The count of revocations when the token was last found good. */
  readonly revocations: number;
}

/** The match that a socket follows, and who it acts for. */
interface Visit {
  readonly id: string;
  sender: Sender;
  end(): void;
}

/** Shorter than the time after which an app takes its connection for dead. */
const LONGEST_WAIT = 2500;

const NO_VISIT = denied('not-found', 'this connection follows no match');

/** One app's connection. Each request that is not among the club's calls has a method of its name. */
export class Connection {
  readonly #socket: Socket;
  readonly #address: string;
  readonly #parts: Parts;
  readonly #patience: Patience;
  #visit: Visit | null = null;
  #seek: { key: string; begun: Promise<Reply<Seek>> } | null = null;

  constructor(socket: Socket, address: string, parts: Parts) {
    this.#socket = socket;
    this.#address = address;
    this.#parts = parts;
    this.#patience = { ms: LONGEST_WAIT, signal: parts.stopping };
  }

  async call({ run }: Call, body: unknown): Promise<Reply<unknown>> {
    const sender = await this.#sender(body);
    if (!sender.ok) return sender;
    const parts = this.#parts;
    const server = parts.addresses.forLinks(this.#socket.request);
    return run(
      { ...sender.value, parts, server, address: this.#address, patience: this.#patience },
      body,
    );
  }

  async register(body: unknown): Promise<Reply<Answer<'register'>>> {
    const sender = await this.#sender(body);
    return sender.ok ? this.#parts.handlers.register(this.#address, body) : sender;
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
    if (!player.ok) return player;
    const joined = visit.ok ? await this.#parts.handlers.join(player.value, visit.value.id) : visit;
    return joined.ok ? granted({ id: joined.value.id }) : joined;
  }

  async seek(body: unknown): Promise<Reply<Answer<'seek'>>> {
    const [keyed, player] = [read(KEYED, body), await this.#signer(body)];
    if (!player.ok) return this.#endSeek().then(() => player);
    if (!keyed.ok) return keyed;
    if (this.#socket.disconnected) return NO_VISIT;
    const { key } = keyed.value;
    if (this.#seek?.key !== key) {
      this.#endSeek().catch(() => undefined);
      this.#seek = { key, begun: this.#beginSeek(player.value, body, key) };
    }
    const { begun } = this.#seek;
    const forget = (): void => void (this.#seek?.begun === begun && (this.#seek = null));
    const seek = await begun.catch((error: unknown) => (forget(), Promise.reject(error)));
    if (!seek.ok) return (forget(), seek);
    const id = await within(seek.value.outcome, this.#patience);
    return granted({
      status: id === undefined ? 'waiting' : id ? 'paired' : 'ended',
      id: id ?? null,
    });
  }

  async unseek(body: unknown): Promise<Reply<Answer<'unseek'>>> {
    const [keyed, player] = [read(KEYED, body), await this.#signer(body)];
    if (!player.ok) return this.#endSeek().then(() => player);
    if (!keyed.ok) return keyed;
    const { key } = keyed.value;
    if (this.#seek?.key === key) await this.#endSeek();
    return granted({
      id: await this.#parts.club.seeks.matchOf({ playerId: player.value.id, key }),
    });
  }

  async watch(body: unknown): Promise<Reply<Answer<'watch'>>> {
    const { matches, presence, audience } = this.#parts.play;
    const [visit, sender] = [read(VISIT, body), await this.#sender(body)];
    if (!sender.ok) return sender;
    if (!visit.ok) return visit;
    const { id, readsBoards } = visit.value;
    const before = await matches.get(id);
    if (!before.ok) return before;
    if (!readsBoards && currentRound(before.value.match).position.setup !== null) {
      return denied('not-allowed', 'this match starts from a diagram, which needs a newer inarow');
    }
    if (this.#socket.disconnected) return NO_VISIT;

    const playerId = sender.value.player?.id ?? null;
    const leave = presence.enter(
      id,
      indexOfMember(before.value, playerId) === null ? null : playerId,
    );
    const unfollow = audience.follow(before.value);
    this.#endVisit();
    this.#visit = { id, sender: sender.value, end: () => (leave(), unfollow()) };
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
    const visit = this.#visit;
    if (visit.sender.revocations !== play.players.revocations) {
      const sender = await this.#sender({ token: visit.sender.token });
      if (!sender.ok) return sender;
      visit.sender = sender.value;
    }
    const { player } = visit.sender;
    if (!player) return denied('unknown-token', 'only a player can act, and that needs a token');
    const acted = await handlers.act(player, visit.id, body, this.#socket.id);
    return acted.ok ? granted(play.audience.updateOf(acted.value)) : acted;
  }

  async check(): Promise<Reply<Answer<'check'>>> {
    const { audience, uptime } = this.#parts.play;
    const revision = this.#visit ? audience.held(this.#visit.id)?.revision : undefined;
    return revision === undefined ? NO_VISIT : granted({ revision, now: uptime.now() });
  }

  end(): void {
    this.#endVisit();
    // If the database is away, the seek is deleted once it is back.
    this.#endSeek().catch(() => undefined);
  }

  async #beginSeek(player: Player, body: unknown, key: string): Promise<Reply<Seek>> {
    const { handlers, club, play } = this.#parts;
    const seeker = await handlers.seeker(player, body);
    return seeker.ok
      ? granted(await club.seeks.begin(seeker.value, key, play.uptime.now()))
      : seeker;
  }

  async #endSeek(): Promise<void> {
    const begun = this.#seek?.begun;
    this.#seek = null;
    const seek = await begun;
    if (seek?.ok) await this.#parts.club.seeks.end(seek.value);
  }

  #endVisit(): void {
    if (!this.#visit) return;
    this.#visit.end();
    void this.#socket.leave(this.#visit.id);
    this.#visit = null;
  }

  /** A token that is sent must be good, even where none is needed. */
  async #sender(body: unknown): Promise<Reply<Sender>> {
    const { players } = this.#parts.play;
    const sent = read(SENDER, body);
    if (!sent.ok) return sent;
    const [token, { revocations }] = [sent.value.token ?? null, players];
    const player = token === null ? granted(null) : await players.withToken(token);
    return player.ok ? granted({ player: player.value, token, revocations }) : player;
  }

  async #signer(body: unknown): Promise<Reply<Player>> {
    const sender = await this.#sender(body);
    if (!sender.ok) return sender;
    return sender.value.player ? granted(sender.value.player) : NO_TOKEN;
  }
}
