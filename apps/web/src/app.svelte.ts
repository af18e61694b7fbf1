import {
  absenceText,
  DEFAULT_LEVEL,
  HUMAN,
  isUnfinished,
  LEVELS,
  linkTo,
  matchAt,
  preference,
  quickSetup,
  readLink,
  Session,
  SPEEDS,
  startMatch,
  type Library,
  type Match,
  type SessionState,
  type Settings,
  type Setup,
  type Speed,
} from '@inarow/session';
import { Coach } from '@inarow/session/coach';
import { createContext } from 'svelte';
import { checkOffer, type Offer } from './importing.js';
import type { Notices } from './notices.svelte.js';
import { Address, matchBeforeReload, matchInAddress } from './platform/address.js';
import { thinker } from './platform/thinker.js';
import { HOME, readRoute, type Route } from './route.js';
import { sentence } from './sentence.js';
import { Theme, THEMES } from './theme.svelte.js';

export type DialogName = 'setup' | 'import' | null;

export interface RunningGame {
  readonly session: Session;
  readonly coach: Coach;
  readonly state: SessionState;
}

export const [useApp, provideApp] = createContext<App>();

/** What outlives a page: the route, the running game and the user's choices. */
export class App {
  readonly library: Library;
  readonly notices: Notices;
  readonly theme = new Theme((theme) => this.#prefer({ theme }));

  route = $state.raw<Route | null>(null);
  dialog = $state<DialogName>(null);
  /** The game being played. It stays while other pages are looked at. */
  game = $state.raw<RunningGame | null>(null);
  /** What the New Game form opens with. */
  setup = $state.raw<Setup>(quickSetup());
  /** Whom a tap on the home page starts a game against. */
  opponent = $state(DEFAULT_LEVEL);
  /** Goes up when the saved games change other than by play, so that lists of them load again. */
  revision = $state(0);

  readonly #address = new Address();
  #speed: Speed;
  #showsThreats: boolean;
  /** Watched bots were paused because the game page was left. */
  #pausedAway = false;
  #hash = '';
  #visits = 0;

  constructor(library: Library, notices: Notices, settings: Settings) {
    this.library = library;
    this.notices = notices;
    this.setup = settings.setup ?? this.setup;
    this.theme.choice = preference(settings, 'theme', THEMES);
    this.opponent = preference(settings, 'opponent', [DEFAULT_LEVEL, HUMAN, ...LEVELS]);
    this.#speed = preference(settings, 'speed', ['normal', ...SPEEDS]);
    this.#showsThreats = preference(settings, 'threats', ['off', 'on']) === 'on';
  }

  /** Shows what the address names. Call it at the start and whenever the user goes elsewhere. */
  async visit(): Promise<void> {
    const visit = ++this.#visits;
    const { hash } = location;
    const link = readLink(hash);
    const id = matchInAddress() ?? (link && visit === 1 ? matchBeforeReload() : null);
    this.#address.forget();
    this.notices.clearProblems();
    this.dialog = null;
    if (id !== null && id === this.game?.state.match.id) return this.#showGame('replace');

    const saved = id === null ? null : await this.library.load(id);
    if (visit !== this.#visits) return;
    if (saved) return this.play(saved, 'replace');

    const route = readRoute(hash);
    if (link?.ok) return this.play(matchAt(link.value), 'replace');
    if (route) return this.#show(route, hash);

    this.notices.problem(
      `That link cannot be opened: ${link?.error.message ?? 'it names no page'}`,
    );
    if (this.route?.page === 'game') return this.#showGame('replace');
    this.#address.write('replace', this.#hash || '#/');
    this.route ??= HOME;
  }

  /** Opens a match on the game page, in place of the running one, which is already saved. */
  play(match: Match, how: 'push' | 'replace' = 'push'): void {
    this.notices.clearProblems();
    this.dialog = null;
    if (match === this.game?.state.match) return this.#showGame(how);
    void this.#closeGame();
    const session = new Session(match, { thinker, library: this.library, speed: this.#speed });
    const coach = new Coach(session, { thinker, threats: this.#showsThreats });
    this.game = { session, coach, state: session.state };
    this.#showGame(how);
    session.subscribe((state, change) => {
      if (change === 'start') return;
      this.game = { session, coach, state };
      if (this.route?.page === 'game') this.#address.follow(linkTo(state.position), state.match.id);
    });
    for (const text of session.state.players.map(absenceText)) if (text) this.notices.problem(text);
  }

  start(setup: Setup): void {
    const started = startMatch(setup);
    if (started.ok) this.play(started.value);
    else this.notices.problem(`That game cannot start: ${started.error.message}`);
  }

  /** Starts a game from the New Game form, which will open the same way next time. */
  startAndRemember(setup: Setup): void {
    this.setup = setup;
    void this.library.remember({ setup });
    this.start(setup);
  }

  /** The running match if it goes by that id, since it is the newest even when saving fails. */
  async find(id: string): Promise<Match | null> {
    const running = this.game?.state.match;
    return running?.id === id ? running : this.library.load(id);
  }

  async unfinished(): Promise<Match | null> {
    const running = this.game?.state.match;
    return running && isUnfinished(running) ? running : this.library.unfinished();
  }

  async remove(match: Match): Promise<void> {
    if (this.game?.state.match.id === match.id) {
      await this.#closeGame();
      this.game = null;
    }
    await this.library.remove(match.id);
    this.revision++;
  }

  /** Puts matches in the history, and resolves to how many there was room for. */
  async keep(matches: AsyncIterable<Match> | Iterable<Match>): Promise<number> {
    let kept = 0;
    for await (const match of matches) if (await this.library.save(match)) kept++;
    this.revision++;
    return kept;
  }

  /** Opens one imported match, or puts several in the history. Resolves to any reason why not. */
  async take(offer: Offer): Promise<string | null> {
    const checked = await this.notices.during('Reading…', checkOffer(offer));
    if (!checked.ok) return sentence(`That cannot be imported: ${checked.error.message}`);
    const { count, matches } = checked.value;
    if (count === 1) {
      for await (const match of matches()) this.play(match);
      return null;
    }
    this.dialog = null;
    const kept = await this.notices.during(`Importing ${count} games…`, this.keep(matches()));
    this.notices.news(`Imported ${kept === count ? count : `${kept} of ${count}`} games.`);
    location.hash = '#/history';
    return null;
  }

  setOpponent(opponent: string): void {
    this.opponent = opponent;
    this.#prefer({ opponent });
  }

  setSpeed(speed: Speed): void {
    this.#speed = speed;
    this.game?.session.setSpeed(speed);
    this.#prefer({ speed });
  }

  showThreats(shown: boolean): void {
    this.#showsThreats = shown;
    this.game?.coach.showThreats(shown);
    this.#prefer({ threats: shown ? 'on' : 'off' });
  }

  async #closeGame(): Promise<void> {
    this.game?.coach.close();
    await this.game?.session.close();
  }

  #prefer(preferences: Record<string, string>): void {
    void this.library.remember({ preferences });
  }

  #show(route: Route, hash: string): void {
    this.route = route;
    this.#hash = hash;
    if (this.game?.state.watching && this.game.session.pause()) this.#pausedAway = true;
  }

  #showGame(how: 'push' | 'replace'): void {
    const { session, state } = this.game!;
    this.#visits++;
    this.#address.write(how, linkTo(state.position), state.match.id);
    this.route = { page: 'game' };
    if (this.#pausedAway) session.resume();
    this.#pausedAway = false;
  }
}
