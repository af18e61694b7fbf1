import type { ClubAnswer, Mine, Player } from '@inarow/session/club';
import { Club, type LiveView, type Refusal, type Reply } from '@inarow/session/remote';
import type { ViewState } from '@inarow/session/remote';
import type { App } from '../../app.svelte.js';
import { siteAddress } from '../../platform/server.js';
import { door } from '../door.svelte.js';
import { Choices } from './choices.svelte.js';
import { Seeker } from './seeker.svelte.js';

const RETRY_MS = 3000;

type Doing = Parameters<Club['act']>[0];
type Body<Name extends Doing> = Parameters<typeof Club.prototype.act<Name>>[1];

/** The user at this page's server. It outlives every page, and so does their seek. */
class Membership {
  readonly app: App;
  readonly choices: Choices;
  readonly seeker = new Seeker(this);
  /** Null until the first connection has been made. */
  club = $state.raw<Club | null>(null);
  mine = $state.raw<ViewState<Mine>>({ value: null, problem: null });
  /** The name that this browser has a token for, which the server may no longer honour. */
  storedName = $state<string | null>(null);

  #connecting: Promise<Reply<Club>> | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #view: LiveView<Mine> | undefined;
  #token: string | undefined;

  constructor(app: App) {
    this.app = app;
    this.choices = new Choices(app.store);
  }

  get player(): Player | null {
    return this.mine.value?.player ?? null;
  }

  get matches(): Mine['matches'] {
    return this.mine.value?.matches ?? [];
  }

  /** Whether it is known yet who the user is, or that they are nobody. */
  get isKnown(): boolean {
    return this.mine.value !== null || this.mine.problem !== null;
  }

  /** Why the user cannot act as the player they were. Having no account yet is no trouble. */
  get trouble(): Refusal | null {
    const { problem } = this.mine;
    return problem?.code === 'unknown-token' && this.storedName === null ? null : problem;
  }

  /** After a failure it goes on trying by itself. */
  connect(): Promise<Reply<Club>> {
    return (this.#connecting ??= this.#open());
  }

  /** Catches up with an account that a match or another tab has made, or has changed. */
  async refresh(): Promise<void> {
    const account = await this.app.store.online.account(siteAddress());
    this.storedName = account?.name ?? null;
    if (account?.token === this.#token) return;
    this.#token = account?.token;
    if (!account) this.mine = { value: null, problem: null };
    this.#view?.refresh();
    if (account) void this.connect();
  }

  /** Uses the club as a player, which the user becomes first if need be. */
  async asPlayer<Value>(
    name: string | undefined,
    use: (club: Club) => Promise<Reply<Value>>,
  ): Promise<Reply<Value>> {
    const club = await this.connect();
    if (!club.ok) return club;
    const account = await door.pass((code) => club.value.introduce({ name, code }));
    await this.refresh();
    return account.ok ? use(club.value) : account;
  }

  /** A refusal is shown as a message, and gives null. */
  async act<Name extends Doing>(
    what: Name,
    body: Body<Name>,
    name?: string,
  ): Promise<ClubAnswer<Name> | null> {
    this.app.notices.clearProblems();
    const reply = await this.asPlayer(name, (club) => club.act(what, body));
    if (!reply.ok) this.app.notices.problem(reply.error.message);
    return reply.ok ? reply.value : null;
  }

  /** Does something that makes the user another player, or nobody. */
  async becoming<Value>(change: () => Promise<Reply<Value>>): Promise<Reply<Value>> {
    this.seeker.stop();
    const reply = await change();
    if (reply.ok && this.app.game?.state.online) await this.app.closeGame();
    await this.refresh();
    return reply;
  }

  async #open(): Promise<Reply<Club>> {
    const { store } = this.app;
    clearTimeout(this.#retry);
    const opened = await Club.open(siteAddress(), { store, environment: store.environment });
    if (!opened.ok) {
      this.mine = { value: null, problem: opened.error };
      this.#connecting = undefined;
      this.#retry = setTimeout(() => void this.connect(), RETRY_MS);
      return opened;
    }
    this.club = opened.value;
    this.#view = opened.value.mine();
    this.#view.subscribe(async (state) => {
      // The store is read first, so that signing out here is not taken for being signed out elsewhere.
      await this.refresh();
      if (state === this.#view?.state) this.mine = state;
    });
    return opened;
  }
}

export type { Membership };

let membership: Membership | undefined;

export const membershipOf = (app: App): Membership => (membership ??= new Membership(app));
