import type { GameRecord, Position } from '@inarow/engine';
import {
  absenceText,
  isUnfinished,
  linkTo,
  LocalHost,
  readLink,
  startMatch,
  type MatchHost,
  type MatchState,
  type MatchStore,
  type Match,
  type Settings,
  type Setup,
} from '@inarow/session';
import { Coach } from '@inarow/session/coach';
import type { Study } from '@inarow/session/study';
import { createContext } from 'svelte';
import { ONLINE, RATINGS, STUDY } from './chunks.js';
import type { Command } from './game/commands.js';
import type { Notices } from './notices.svelte.js';
import { NOT_LOADED, type OnDemand } from './on-demand.svelte.js';
import { noteOf, openLinked, openNoted, type Opening } from './opening.js';
import { Address, gameBeforeReload, gameInAddress, type GameNote } from './platform/address.js';
import { reload } from './platform/offline.js';
import type { BrowserStorage } from './platform/storage.js';
import { thinker } from './platform/thinker.js';
import { Preferences } from './preferences.svelte.js';
import { HOME, matchAddress, readRoute, type Route } from './route.js';
import { sentence } from './sentence.js';

export interface RunningGame {
  readonly host: MatchHost;
  readonly coach: Coach;
  readonly state: MatchState;
}

/** A player at the server. With no id, the user has yet to type the name. */
export interface Opponent {
  readonly id: string | null;
  readonly name: string;
}

const ONLY_THE_MOVES =
  'That game is no longer on this device. These are its moves, with a person in every seat.';

function finishedPart(match: Match): Match | null {
  const rounds = match.rounds.filter(({ result }) => result !== null);
  return rounds.length > 0 ? { ...match, rounds } : null;
}

export const [useApp, provideApp] = createContext<App>();

/** What outlives a page: the route, the running game and the user's choices. */
export class App {
  readonly store: MatchStore;
  readonly storage: BrowserStorage;
  readonly notices: Notices;
  readonly preferences: Preferences;

  route = $state.raw<Route | null>(null);
  dialog = $state<'setup' | 'play-from' | 'invite' | 'import' | null>(null);
  /** Whom the invitation form challenges. */
  challenged: Opponent | null = null;
  /** The position that the open form starts a game from, unless that is the ordinary start. */
  from: Position | null = null;
  /** A command that is waiting for the user to confirm it. */
  asking = $state.raw<Command | null>(null);
  /** The game being played. It stays while other pages are looked at. */
  game = $state.raw<RunningGame | null>(null);
  /** Goes up when something that is stored changes, so that pages which show it read it again. */
  revision = $state(0);

  readonly #address = new Address();
  /** Whether watched bots were paused only because the game page was left. */
  #pausedAway = false;
  /** Closes the view that lies over the page, if there is one. */
  #closeLayer: (() => void) | undefined;
  /** The visit to a page that is on show. */
  #visit: number | undefined;
  #hash = '';
  /** Goes up at each navigation, so that one which a later one has overtaken can stop. */
  #navigations = 0;

  constructor(store: MatchStore, storage: BrowserStorage, notices: Notices, settings: Settings) {
    this.store = store;
    this.storage = storage;
    this.notices = notices;
    this.preferences = new Preferences(store, settings);
  }

  /** Tells one visit to the page on show from another. Back returns to an earlier one. */
  get visit(): number | undefined {
    return this.#visit;
  }

  /** Whether others are waiting for the user to move. */
  get isOnlineTurn(): boolean {
    const state = this.game?.state;
    return !!state?.online && state.acceptsMove;
  }

  /** Shows what the address names. Call it at the start and whenever the user goes elsewhere. */
  async navigate(): Promise<void> {
    const navigation = ++this.#navigations;
    const { hash } = location;
    const link = readLink(hash);
    const note = (link && navigation === 1 ? gameBeforeReload() : null) ?? gameInAddress();
    this.#address.forget();
    this.#clearScreen();
    // Back from a view such as the analysis stays on the page.
    if (this.route && this.#visit === this.#address.visit) return this.#followGame();
    if (note && note.match === this.game?.state.match.id) return this.#showGame('replace');

    const noted = note && (await openNoted(this.store, note));
    const opening = noted ?? (link?.ok ? await openLinked(this.store, link.value) : null);
    if (navigation !== this.#navigations) return;
    if (note && !noted && opening?.isVisit) this.notices.news(ONLY_THE_MOVES);
    if (opening) return this.open(opening, 'replace');

    const route = readRoute(hash);
    const online = this.game?.state.online;
    if (route?.page === 'match' && online && matchAddress(online.link) === `#/match/${route.id}`) {
      return this.#showGame('replace');
    }
    if (route) return this.#show(route, hash);
    const reason = link && !link.ok ? link.error.message : 'it names no page';
    this.notices.problem(`That link cannot be opened: ${reason}`);
    if (this.route?.page === 'game') return this.#showGame('replace');
    this.#show(this.route ?? HOME, this.#hash || '#/');
  }

  /** Opens a match on the game page, in place of the running one, which is already saved. */
  async open({ match, ...how }: Opening, entry: 'push' | 'replace' = 'push'): Promise<void> {
    const navigation = ++this.#navigations;
    const { store, preferences } = this;
    const { environment } = store;
    const host = await LocalHost.open(match, {
      ...how,
      thinker,
      store,
      environment,
      speed: preferences.speed,
    });
    if (navigation !== this.#navigations) return host.close();
    this.play(host, entry);
  }

  /** Shows the match of any host on the game page, in place of the running one. */
  play(host: MatchHost, entry: 'push' | 'replace'): void {
    const { preferences } = this;
    void this.closeGame();
    this.#clearScreen();
    const coach = new Coach(host, { thinker, threats: preferences.showsThreats });
    host.subscribe((state, change) => {
      if (change !== 'start' && host !== this.game?.host) return;
      this.game = { host, coach, state };
      if (change === 'start') return this.#showGame(entry);
      if (change === 'speed') preferences.setSpeed(state.speed);
      // A message would cover the clocks, so an online game has its news in the status.
      if (state.notice && !state.online && this.route?.page === 'game')
        this.notices.news(state.notice);
      this.#followGame();
    });
    for (const text of host.state.players.map(absenceText)) if (text) this.notices.problem(text);
  }

  /** Goes on with a match, in the newest state that any window has brought it to. */
  async resume(id: string): Promise<void> {
    const match = await this.find(id);
    if (!match) return this.notices.problem('That game is no longer on this device');
    if (match !== this.game?.state.match) return this.open({ match });
    this.returnToGame();
  }

  returnToGame(): void {
    this.#clearScreen();
    this.#showGame('push');
  }

  /** Opens the form that makes an online match. With an opponent, that is a challenge. */
  async invite(opponent: Opponent | null = null, from: Position | null = null): Promise<void> {
    this.challenged = opponent;
    this.from = from;
    this.dialog = 'invite';
    if (!(await this.load(ONLINE, 'Online play')) && this.dialog === 'invite') this.dialog = null;
  }

  /** Code that is fetched on demand, or null after a notice that it could not be. */
  async load<Module>(code: OnDemand<Module>, name: string): Promise<Module | null> {
    if (await code.load()) return code.module;
    this.notices.show({
      kind: 'problem',
      text: `${name} could not be loaded. ${NOT_LOADED}`,
      action: { label: 'Reload', run: () => void reload() },
    });
    return null;
  }

  /** Shows a study, or a new one of a record, at the move that `at` leads to. */
  async openStudy(from: Study | GameRecord, at: readonly string[] = []): Promise<void> {
    (await this.load(STUDY, 'Studies'))?.openStudy(this, from, at);
  }

  /** Goes to a page. A view that lies over this one cannot be returned to, so its entry is reused. */
  goTo(hash: string): void {
    this.dialog = null;
    if (this.#closeLayer) location.replace(hash);
    else location.hash = hash;
  }

  /** Rewrites the address of the page on show, so that a reload or Back finds it as it is now. */
  setAddress(hash: string): void {
    if (this.#visit === this.#address.visit) this.#address.write('replace', (this.#hash = hash));
  }

  /** Opens the form that invites a friend to play from a position. */
  inviteFrom(position: Position): Promise<void> {
    return this.invite(null, position);
  }

  /** Opens the form that starts a game against a bot from a position. */
  playFrom(position: Position): void {
    this.from = position;
    this.dialog = 'play-from';
  }

  async start(setup: Setup, from?: Position): Promise<void> {
    const started = startMatch(setup, this.store.environment, { from });
    if (started.ok) await this.open({ match: started.value });
    else this.notices.problem(`That game cannot start: ${started.error.message}`);
  }

  /** Starts a game against the ladder at the user's rating, unless they go elsewhere meanwhile. */
  async startAtMyLevel(game: string): Promise<void> {
    const navigation = this.#navigations;
    const setup = await (await this.load(RATINGS, 'My level'))?.myLevel(this.store, game);
    if (setup && navigation === this.#navigations) await this.start(setup);
  }

  /**
   * The running match if it has that id, since it is the newest even when saving fails. Of an online
   * match only the finished rounds are found, so that the one in play cannot be reviewed.
   */
  async find(id: string): Promise<Match | null> {
    const host = this.game?.host;
    if (host?.state.match.id !== id) return this.store.load(id);
    if (host.state.online) return (await this.store.load(id)) ?? finishedPart(host.state.match);
    await host.refresh();
    return host.state.match;
  }

  /** The match that the home page offers to continue. */
  async unfinished(): Promise<Match | null> {
    const stored = await this.store.unfinished();
    const running = this.game?.state.match;
    const isNewest = !stored || this.store.problem !== null;
    return running && isNewest && isUnfinished(running) ? running : stored;
  }

  /** Catches up with what other windows have stored. */
  refresh(): void {
    this.revision++;
    void this.game?.host.refresh();
  }

  /** Tells the host whether its game is on the screen, for its clock and its connection. */
  attend(isOnScreen = this.route?.page === 'game' && !this.#closeLayer && !document.hidden): void {
    void this.game?.host.send({ type: isOnScreen ? 'back' : 'away' });
  }

  async closeGame(): Promise<void> {
    const { game } = this;
    this.game = null;
    this.#pausedAway = false;
    game?.coach.close();
    await game?.host.close();
  }

  /** Runs a button's command, unless it is refused or has to be confirmed first. */
  async perform(command: Command): Promise<void> {
    if (command.refusal) this.notices.news(sentence(command.refusal));
    else if (command.question) this.asking = command;
    else await this.run(command);
  }

  /** Runs a command, and tells the user if it turns out to be refused. */
  async run({ run }: Command): Promise<void> {
    const outcome = (await run()) as { error?: Error } | null | undefined;
    if (outcome?.error) this.notices.problem(outcome.error.message);
  }

  /** Lays a view over the page. `close` is called when the user leaves it, by Back or otherwise. */
  enterLayer(close: () => void): void {
    this.#closeLayer = close;
    this.#address.enterLayer();
    this.attend();
  }

  readonly leaveLayer = (): void => {
    this.#clearScreen();
    this.#address.leaveLayer();
  };

  #clearScreen(): void {
    this.notices.clearProblems();
    this.dialog = this.asking = null;
    if (!this.#closeLayer) return;
    this.#closeLayer();
    this.#closeLayer = undefined;
    this.attend();
  }

  #show(route: Route, hash: string): void {
    this.#address.write('replace', (this.#hash = hash) || location.href);
    this.#visit = this.#address.visit;
    this.route = route;
    // A player stays connected on other pages. Someone who has stopped watching should not be counted.
    if (this.game?.state.online?.player === null) void this.closeGame();
    this.attend();
    if (!this.game?.state.watching || this.game.state.paused) return;
    this.#pausedAway = true;
    void this.game.host.send({ type: 'pause' });
  }

  #showGame(entry: 'push' | 'replace'): void {
    const { host, state } = this.game!;
    this.#navigations++;
    if (state.online) this.#address.write(entry, matchAddress(state.online.link));
    else this.#address.write(entry, linkTo(state.round), this.#noteOf(state));
    this.#visit = this.#address.visit;
    this.route = { page: 'game' };
    this.attend();
    if (this.#pausedAway) void host.send({ type: 'resume' });
    this.#pausedAway = false;
  }

  #followGame(): void {
    if (this.route?.page !== 'game') return;
    const { state } = this.game!;
    if (!state.online) this.#address.follow(linkTo(state.round), this.#noteOf(state));
  }

  #noteOf(state: MatchState): GameNote {
    return noteOf(state, state.paused && !this.#pausedAway);
  }
}
