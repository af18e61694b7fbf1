import type { MatchState, MatchStore, Thinker } from '@inarow/session';
import { Coach } from '@inarow/session/coach';
import type { RemoteHost } from '@inarow/session/remote';
import type { AppStore } from '../app-store.js';
import { OnlineGame } from '../screens/online/online-game.js';
import type { Screen } from '../terminal/screen.js';
import type { Lobby } from './lobby.js';
import { callsPlayer, hasJustBegun, isFinished, partingLines, SERVER_STOPPED } from './standing.js';

const YOUR_TURN = 'Your turn - inarow';

/** Online play in the full-screen app. It loads the network code only when that is first needed. */
export class OnlinePlay {
  readonly #app: AppStore;
  readonly #screen: Screen;
  readonly #thinker: Thinker;
  #lobby: Lobby | undefined;

  constructor(app: AppStore, screen: Screen, thinker: Thinker, lobby?: Lobby) {
    this.#app = app;
    this.#screen = screen;
    this.#thinker = thinker;
    this.#lobby = lobby;
    app.subscribe(() => app.host?.state.online || screen.setTitle(null));
  }

  get #store(): MatchStore {
    return this.#app.store;
  }

  async lobby(): Promise<Lobby> {
    const { Lobby } = await import('./lobby.js');
    return (this.#lobby ??= new Lobby(this.#store, this.#thinker, this.#app.tell));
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
  enter(host: RemoteHost): void {
    const coach = new Coach(host, { thinker: this.#thinker });
    this.#app.enter(host, <OnlineGame host={host} coach={coach} />);
    let before = host.state;
    let notice: string | null = null;
    host.subscribe((state, change) => {
      // Online, play goes on without a key, and old news must not hide whose turn it is.
      const isStale = change !== 'status' && this.#app.getState().warning === notice;
      if (notice && isStale) this.#app.update({ warning: null });
      if (state.notice) this.#app.tell((notice = state.notice));
      this.#alert(before, state);
      before = state;
    });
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
    await this.#lobby?.close();
  }

  #alert(before: MatchState, state: MatchState): void {
    // Among the screens that this closes are the coach's, which a player may not use in a round.
    if (hasJustBegun(before, state)) this.#app.backToGame();
    this.#screen.setTitle(state.acceptsMove ? YOUR_TURN : null);
    const { bell } = this.#app.getState().preferences;
    if (bell === 'on' && callsPlayer(before, state)) this.#screen.ring();
  }
}
