import {
  phaseText,
  type MatchHost,
  type MatchState,
  type MatchStore,
  type Thinker,
} from '@inarow/session';
import { Coach } from '@inarow/session/coach';
import type { Club, RemoteHost, Reply } from '@inarow/session/remote';
import type { AppStore } from '../app-store.js';
import type { Visitor } from '../club/visitor.js';
import { OnlineGame } from '../screens/online/online-game.js';
import type { Screen } from '../terminal/screen.js';
import type { Lobby } from './lobby.js';
import {
  callsPlayer,
  hasJustBegun,
  isAsked,
  isFinished,
  isBusyIn,
  needsPresence,
  partingLines,
  SERVER_STOPPED,
} from './standing.js';

const YOUR_TURN = 'Your turn - inarow';

/** Online play in the full-screen app. It loads the network code only when that is first needed. */
export class OnlinePlay {
  readonly #app: AppStore;
  readonly #screen: Screen;
  readonly #thinker: Thinker;
  /** By the addresses of their servers. */
  readonly #visitors = new Map<string, Visitor>();
  /** Matches that the user has left for another screen, and stays connected to. */
  readonly #left = new Set<MatchHost>();
  #lobby: Lobby | undefined;

  constructor(app: AppStore, screen: Screen, thinker: Thinker, lobby?: Lobby) {
    this.#app = app;
    this.#screen = screen;
    this.#thinker = thinker;
    this.#lobby = lobby;
    app.subscribe(() => app.host?.state.online || this.#showTurn());
    app.adopts = (host) => {
      if (host.state.online && needsPresence(host.state)) this.#left.add(host);
      return this.#left.has(host);
    };
  }

  get #store(): MatchStore {
    return this.#app.store;
  }

  async lobby(): Promise<Lobby> {
    const { Lobby } = await import('./lobby.js');
    return (this.#lobby ??= new Lobby(this.#store, this.#thinker, this.#app.tell));
  }

  /** The user at a server's club. `opened` is a connection to it that the command line has made. */
  async visitor(server: string, opened?: Club): Promise<Reply<Visitor>> {
    const { Club } = await import('@inarow/session/remote');
    const { Visitor } = await import('../club/visitor.js');
    // It also sees to it that the program ends, whatever becomes of the connection.
    await this.lobby();
    if (!this.#visitors.has(server)) {
      const options = { store: this.#store, environment: this.#store.environment };
      const club = opened
        ? ({ ok: true, value: opened } as const)
        : await Club.open(server, options);
      if (!club.ok) return club;
      if (this.#visitors.has(server)) club.value.close();
      else this.#visitors.set(server, new Visitor(club.value, this.#app));
    }
    return { ok: true, value: this.#visitors.get(server)! };
  }

  /** Whether an opponent is being looked for. */
  get isSeeking(): boolean {
    return [...this.#visitors.values()].some(({ state }) => state !== null);
  }

  /** Whether this program runs the server of the match at a link. */
  isHosting(link: string): boolean {
    return this.#lobby?.isHosting(link) ?? false;
  }

  /** Whether quitting would stop the server of a match that is not over. */
  async isNeeded(): Promise<boolean> {
    if (!this.#lobby) return false;
    const state = this.#app.host?.state;
    const shown = state?.online?.link;
    const listed = (await this.#store.online.matches()).map(({ link }) => link);
    const open = listed.filter((link) => link !== shown);
    if (shown && !isFinished(state)) open.push(shown);
    return open.some((link) => this.isHosting(link));
  }

  /** Replaces whatever is open with an online match. */
  enter(host: RemoteHost, visitor?: Visitor): void {
    // News from before must not cover the prompt of a game that no key has opened.
    if (this.#app.getState().warning?.tone === 'accent') this.#app.update({ warning: null });
    const coach = new Coach(host, { thinker: this.#thinker });
    this.#app.enter(host, <OnlineGame host={host} coach={coach} visitor={visitor} />);
    for (const old of this.#left)
      if (old.state.online!.link === host.state.online!.link) this.#drop(old);
    let before = host.state;
    let notice: string | null = null;
    host.subscribe((state, change) => {
      // Online, play goes on without a key, and old news must not hide what there is to answer.
      const hasNews = change !== 'status' || (isAsked(state) && !isAsked(before));
      if (notice && hasNews && this.#app.getState().warning?.text === notice)
        this.#app.update({ warning: null });
      if (state.notice) this.#app.tell((notice = state.notice));
      if (this.#left.has(host)) this.#callBack(host, before);
      else this.#alert(before, state);
      before = state;
    });
  }

  /** Rings the bell, if the user wants one. */
  ring(): void {
    if (this.#app.getState().preferences.bell === 'on') this.#screen.ring();
  }

  copy(link: string): void {
    this.#screen.copy(link);
  }

  /** What to say once the app has closed. */
  async farewell(): Promise<string[]> {
    const state = this.#app.host?.state;
    const lines = state?.online ? partingLines(state, this.isHosting(state.online.link)) : [];
    return lines.length === 0 && (await this.isNeeded()) ? [SERVER_STOPPED] : lines;
  }

  async close(): Promise<void> {
    for (const visitor of this.#visitors.values()) visitor.close();
    await Promise.all([...this.#left].map((host) => host.close()));
    await this.#lobby?.close();
  }

  #showTurn(): void {
    const hosts = [this.#app.host, ...this.#left];
    const isDue = hosts.some((host) => host?.state.online && host.state.acceptsMove);
    this.#screen.setTitle(isDue ? YOUR_TURN : null);
  }

  #drop(host: MatchHost): void {
    this.#left.delete(host);
    void host.close();
  }

  /** Tells the user what has happened in a match that is not on the screen. */
  #callBack(host: MatchHost, before: MatchState): void {
    const { state } = host;
    if (!needsPresence(state)) this.#drop(host);
    if (isFinished(state))
      this.#app.tell(`Your online game has ended: ${phaseText(state)}.`, 'accent');
    else if (callsPlayer(before, state)) {
      this.#app.tell('Your online game is waiting for you. Open it from Home.', 'accent');
      this.ring();
    }
    this.#showTurn();
  }

  #alert(before: MatchState, state: MatchState): void {
    // Among the screens that this closes are the coach's, which a player may not use in a round.
    if (hasJustBegun(before, state)) this.#app.backToGame();
    this.#showTurn();
    if (callsPlayer(before, state)) this.ring();
    // Nobody can play two quick games at once.
    if (isBusyIn(state)) for (const visitor of this.#visitors.values()) visitor.stopSeeking();
  }
}
