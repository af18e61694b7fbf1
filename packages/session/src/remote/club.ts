import type { Environment } from '../environment.js';
import type {
  ClubAnswer,
  ClubRequestName,
  ClubRequests,
  Lobby,
  Mine,
} from '../online/club-protocol.js';
import type { Player, Tournament, Wish } from '../online/club-protocol.js';
import type { MatchLink } from '../online/match-link.js';
import type { Requests } from '../online/protocol.js';
import { denied, granted, type Reply } from '../online/reply.js';
import { readTerms } from '../online/terms.js';
import type { MatchStore } from '../saving/match-store.js';
import type { Account, OnlineStore } from '../saving/online-store.js';
import { Channel, NO_REPLY } from './channel.js';
import { LiveView } from './live-view.js';
import { seek, type SeekOptions } from './seek.js';
import { accountOf, keepAlias, signIn, type Introduction } from './sign-in.js';

export interface ClubOptions {
  readonly store: MatchStore;
  readonly environment: Environment;
}

/** What anyone may read. */
type Reading =
  'find' | 'profile' | 'graph' | 'games' | 'round' | 'leaderboard' | 'tournamentRecords';

/** What a player may do. */
type Doing =
  | 'keep'
  | 'block'
  | 'unblock'
  | 'withdraw'
  | 'makeTournament'
  | 'enter'
  | 'leave'
  | 'start'
  | 'cancel';

const NOBODY = denied('unknown-token', 'you have not played on this server yet');

/**
 * One connection to a server, for everything there but a match: the lobby, players, the user's
 * account, and tournaments. Nothing here rejects, and all text in an answer is safe to show.
 */
export class Club {
  readonly server: string;
  readonly #channel: Channel;
  readonly #accounts: OnlineStore;
  readonly #environment: Environment;
  readonly #closing = new AbortController();
  #views: Pick<LiveView<Lobby>, 'refresh' | 'close' | 'isClosed'>[] = [];

  /** `server` is an address as `readServerAddress` writes it. */
  static async open(server: string, options: ClubOptions): Promise<Reply<Club>> {
    const channel = await Channel.open(server);
    return channel.ok ? granted(new Club(channel.value, options)) : channel;
  }

  private constructor(channel: Channel, { store, environment }: ClubOptions) {
    this.server = channel.server;
    this.#channel = channel;
    this.#accounts = store.online;
    this.#environment = environment;
    const ignore = (): void => undefined;
    channel.listen({
      connected: () => this.#refresh(),
      cutOff: ignore,
      updated: ignore,
      attended: ignore,
    });
  }

  lobby(): LiveView<Lobby> {
    return this.#view((after) => this.#channel.request('lobby', { after }));
  }

  /** The user, and their open matches. Its problem is `unknown-token` while they have no account. */
  mine(): LiveView<Mine> {
    return this.#view((after) => this.#signed('mine', { after }));
  }

  tournament(id: string): LiveView<Tournament> {
    return this.#view((after) => this.#channel.request('tournament', { id, after }));
  }

  read<Name extends Reading>(
    name: Name,
    body: ClubRequests[Name],
  ): Promise<Reply<ClubAnswer<Name>>> {
    return this.#send(name, body);
  }

  /** The user becomes a guest first if they have no account here. */
  async act<Name extends Doing>(
    name: Name,
    body: ClubRequests[Name],
    introduction: Introduction = {},
  ): Promise<Reply<ClubAnswer<Name>>> {
    const account = await this.introduce(introduction);
    if (!account.ok) return account;
    const reply = await this.#signed(name, body);
    const held = await this.#accounts.account(this.server);
    if (held && reply.ok && 'publicUrl' in reply.value) {
      await keepAlias(this.#accounts, held, (reply.value as Tournament).publicUrl);
    }
    return this.#changed(reply);
  }

  /** Makes the user a guest, or changes a guest's name. */
  async introduce(introduction: Introduction): Promise<Reply<Omit<Account, 'token'>>> {
    const account = this.#changed(await signIn(this.#channel, this.#accounts, introduction));
    if (!account.ok) return account;
    const { server, id, name } = account.value;
    return granted({ server, id, name });
  }

  /** Resolves to the match once an opponent is found. See {@link seek} for how it ends otherwise. */
  async seek(wish: Wish, options: SeekOptions & Introduction): Promise<Reply<MatchLink | null>> {
    const terms = readTerms(wish);
    if (!terms.ok) return terms;
    const account = await signIn(this.#channel, this.#accounts, { isBot: false, ...options });
    if (!account.ok) return account;
    const either = new AbortController();
    const end = (): void => either.abort();
    const signals = [options.signal, this.#closing.signal];
    for (const signal of signals) signal.addEventListener('abort', end);
    if (signals.some(({ aborted }) => aborted)) end();
    const { token } = account.value;
    const ending = { ...options, signal: either.signal };
    const found = await seek(this.#channel, token, wish, ending, this.#environment);
    for (const signal of signals) signal.removeEventListener('abort', end);
    if (!found.ok) return found;
    return this.#changed(
      granted(found.value === null ? null : { server: this.server, id: found.value }),
    );
  }

  /** This device becomes the player with that kept name. A guest that it was is left behind. */
  async signIn(name: string, passphrase: string): Promise<Reply<Player>> {
    const reply = await this.#send('signIn', { name, passphrase });
    if (!reply.ok) return reply;
    const { token, ...player } = reply.value;
    const held = await this.#accounts.account(this.server);
    await this.#accounts.keepAccount(accountOf(this.server, player, token), held?.token ?? null);
    return this.#changed(granted(player));
  }

  signOut(everywhere: boolean): Promise<Reply<unknown>> {
    return this.#leaving('signOut', { everywhere });
  }

  /** A kept name needs its passphrase. Games in play are resigned. */
  deleteAccount(passphrase?: string): Promise<Reply<unknown>> {
    return this.#leaving('deleteAccount', { passphrase });
  }

  /** All of the user's finished games, as the text of one record file. */
  async exportGames(): Promise<Reply<string>> {
    const pages: string[] = [];
    for (let after: string | undefined; ;) {
      const page = await this.#signed('archive', { after });
      if (!page.ok) return page;
      if (page.value.text) pages.push(page.value.text);
      if (page.value.next === null || page.value.next === after) return granted(pages.join('\n'));
      after = page.value.next;
    }
  }

  /** Tries the connection again at once, as when a device wakes. */
  wake(): void {
    if (!this.#channel.isConnected) this.#channel.reconnect();
  }

  /** Also ends its views and a seek. */
  close(): void {
    for (const view of this.#views.splice(0)) view.close();
    this.#closing.abort();
    this.#channel.close();
  }

  #send<Name extends ClubRequestName>(
    name: Name,
    body: ClubRequests[Name],
  ): Promise<Reply<ClubAnswer<Name>>> {
    return this.#channel.request(name, body as Requests[Name]) as Promise<Reply<ClubAnswer<Name>>>;
  }

  async #signed<Name extends ClubRequestName>(
    name: Name,
    body: ClubRequests[Name],
  ): Promise<Reply<ClubAnswer<Name>>> {
    const account = await this.#accounts.account(this.server);
    return account ? this.#send(name, { ...body, token: account.token }) : NOBODY;
  }

  async #leaving<Name extends 'signOut' | 'deleteAccount'>(
    name: Name,
    body: ClubRequests[Name],
  ): Promise<Reply<unknown>> {
    const reply = await this.#signed(name, body);
    const isGone = reply.ok || (reply !== NO_REPLY && reply.error.code === 'unknown-token');
    if (isGone) await this.#accounts.forgetServer(this.server);
    return this.#changed(reply);
  }

  #view<Value extends { tag: string }>(
    ask: (after?: string) => Promise<Reply<Value>>,
  ): LiveView<Value> {
    const view = new LiveView(ask);
    this.#views = [...this.#views.filter(({ isClosed }) => !isClosed), view];
    return view;
  }

  #changed<Value>(reply: Reply<Value>): Reply<Value> {
    if (reply.ok) this.#refresh();
    return reply;
  }

  #refresh(): void {
    for (const view of this.#views) view.refresh();
  }
}
