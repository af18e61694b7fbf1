import { unwrap } from '@inarow/engine/internal';
import type { MatchState, MatchStore, Thinker } from '@inarow/session';
import {
  inviteOnline,
  matchOfInvitation,
  openOnline,
  readMatchLink,
  readServerAddress,
  type Introduction,
  type Invitation,
  type MatchLink,
  type RemoteHost,
  type RemoteOptions,
} from '@inarow/session/remote';
import { setTimeout as sleep } from 'node:timers/promises';
import { OwnServers } from './own-servers.js';
import { FOR_A_BOT, valueOf } from './refusal.js';
import { isFinished } from './standing.js';

/** Where a match is to be played: on someone's server, or on one that this program starts. */
export type Venue =
  { readonly server: string } | { readonly lan: boolean; readonly port?: number | undefined };

/** Who plays the user's seat, if not the user. */
export type StandIn = Pick<RemoteOptions, 'occupant' | 'outside' | 'time'>;

export type Newcomer = Pick<Introduction, 'name' | 'code'>;

interface Closable {
  close(): Promise<void>;
}

/** How long the user's own server outlives the end of a match, for the others to fetch it. */
const LINGER_MS = 2000;
/** Closing a WebSocket on a dead link would keep Node alive for half a minute. */
const LAST_WORDS_MS = 200;

/** The ways into an online match, for both modes. Each rejects with a message for the user. */
export class Lobby {
  readonly #options: RemoteOptions;
  readonly #servers = new OwnServers();
  readonly #others: Closable[] = [];
  readonly #warn: (message: string) => void;
  /** When a match that is hosted here was last seen to end, with another person in it. */
  #endedAt = -Infinity;

  constructor(store: MatchStore, thinker: Thinker, warn: (message: string) => void) {
    this.#options = { store, thinker, environment: store.environment };
    this.#warn = warn;
  }

  async invite(venue: Venue, invitation: Invitation, who: Newcomer): Promise<RemoteHost> {
    // No server is started for an invitation that it would refuse.
    valueOf(matchOfInvitation(invitation, this.#options.environment));
    const isOwn = 'lan' in venue;
    const server = isOwn
      ? (await this.#servers.start(venue.lan, venue.port)).address
      : unwrap(readServerAddress(venue.server));
    const host = valueOf(await inviteOnline(server, invitation, { ...this.#options, ...who }));
    if (isOwn) {
      await this.#servers
        .remember(host.state.online!.link)
        .catch((error: Error) => this.#warn(error.message));
    }
    return this.#followed(host);
  }

  /** Opens a match in the user's seat, or to watch if they have none. */
  async open(link: MatchLink, how: StandIn & { asSpectator?: boolean } = {}): Promise<RemoteHost> {
    const reached = await this.#servers.reach(link);
    return this.#followed(valueOf(await openOnline(reached, { ...this.#options, ...how })));
  }

  /** Opens a match, and takes a seat unless the user has one or all are taken. */
  async join(link: MatchLink, { name, code }: Newcomer, standIn?: StandIn): Promise<RemoteHost> {
    const host = await this.open(link, standIn);
    const { player, presence } = host.state.online!;
    if (player !== null || !presence.includes('open')) return host;
    const joined = await host.join(name, code);
    // Someone else may have been quicker.
    if (joined.ok || joined.error.code === 'full') return host;
    await host.close();
    return valueOf(joined, FOR_A_BOT);
  }

  /** Whether this program runs the server of a match, which therefore stops when it ends. */
  isHosting(link: string): boolean {
    const read = readMatchLink(link);
    return read.ok && this.#servers.at(read.value.server) !== undefined;
  }

  /** Has `close` stop something else too, such as an outside program. */
  closeWith(other: Closable): void {
    this.#others.push(other);
  }

  /** Stops the user's own servers, and sees to it that the program then ends. */
  async close(): Promise<void> {
    await Promise.all(this.#others.splice(0).map((other) => other.close()));
    await sleep(Math.max(0, this.#endedAt + LINGER_MS - performance.now()));
    await this.#servers.close();
    setTimeout(() => process.stdout.write('', () => process.exit()), LAST_WORDS_MS).unref();
  }

  #followed(host: RemoteHost): RemoteHost {
    if (!this.isHosting(host.state.online!.link)) return host;
    let before: MatchState = host.state;
    host.subscribe((state) => {
      const { presence, player, spectators } = state.online!;
      const isPerson = (index: number): boolean => !['open', 'bot'].includes(presence[index]!);
      const hasCompany = spectators > 0 || presence.some((_, at) => at !== player && isPerson(at));
      if (hasCompany && isFinished(state) && !isFinished(before)) this.#endedAt = performance.now();
      before = state;
    });
    return host;
  }
}
