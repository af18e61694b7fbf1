import { capitalised, isPlayed } from '@inarow/session';
import { gameDue, LONELY_AFTER, membersText, writeMatchLink } from '@inarow/session/club';
import type { Mine, Terms, Tournament } from '@inarow/session/club';
import type { Club, LiveView, Reply } from '@inarow/session/remote';
import { setTimeout as sleep } from 'node:timers/promises';
import type { AppStore } from '../app-store.js';
import type { Newcomer } from '../online/lobby.js';
import { isBusyIn } from '../online/standing.js';
import { LobbyScreen } from '../screens/club/lobby.js';
import { ProfileScreen } from '../screens/club/profile.js';
import { TournamentScreen } from '../screens/club/tournament.js';
import { withCode } from '../screens/online/code.js';
import { Connecting } from '../screens/online/connecting.js';
import { hasEnded } from './rounds.js';
import { isSameTerms } from './terms.js';
import type { ClubParts } from './with-club.js';

/** A key that was meant for another screen must not become a move, so a game is announced first. */
const ANNOUNCEMENT_MS = 1500;

/** A club that the command line has opened, and what the user has come for. */
export interface Arrival extends ClubParts {
  readonly who: Newcomer;
  readonly aim: { readonly seek?: Terms; readonly tournament?: string; readonly enters?: boolean };
}

export interface Search {
  readonly terms: Terms;
  /** Whether it has lasted long enough to offer the computer meanwhile. */
  readonly isLonely: boolean;
  /** Why it is not in the lobby just now. */
  readonly problem: string | null;
}

/** The user at one server's club. A search and a tournament go on whatever screen is open. */
export class Visitor {
  readonly club: Club;
  readonly mine: LiveView<Mine>;
  readonly #app: AppStore;
  readonly #listeners = new Set<() => void>();
  readonly #tournaments = new Map<string, LiveView<Tournament>>();
  /** The tournament games that the user has been taken to, which happens once for each. */
  readonly #called = new Set<string>();
  /** The user's challenges and invitations that were last seen to wait for an answer. */
  #unanswered: readonly string[] = [];
  readonly #announced = new Set<string>();
  #who: Newcomer = {};
  #search: Search | null = null;
  #searching: AbortController | null = null;
  /** Seeks go out in the order of the presses, however long the first takes to introduce the user. */
  #lastSeek: Promise<unknown> = Promise.resolve();

  constructor(club: Club, app: AppStore) {
    this.club = club;
    this.mine = club.mine();
    this.#app = app;
    this.mine.subscribe(({ value }) => {
      this.#callToAccepted(value);
      this.#announceChallenges(value);
      // The user may have entered it in an earlier run.
      for (const { tournament, hoursLeft } of value?.matches ?? []) {
        if (tournament && hoursLeft === null) this.tournament(tournament);
      }
      this.#callToGames();
    });
  }

  get state(): Search | null {
    return this.#search;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  /** The user's id, unless the server does not know them yet. */
  get me(): string | null {
    return this.mine.state.value?.player.id ?? null;
  }

  /** The name under which the user will first play. */
  get wantedName(): string | undefined {
    return this.#who.name;
  }

  /** Opens the lobby, and over it what the user has come for. */
  arrive(who: Newcomer, { seek, tournament, enters }: Arrival['aim']): void {
    this.#who = { name: who.name ?? this.#who.name, code: who.code ?? this.#who.code };
    if (who.name) void this.#rename();
    this.showLobby();
    if (seek) this.seek(seek);
    if (tournament) this.showTournament(tournament, enters);
  }

  /** Closes every other screen. A tournament, if one is given, then lies over the lobby. */
  showLobby(tournament?: string | null): void {
    this.#app.home();
    this.#app.open(<LobbyScreen visitor={this} />);
    if (tournament) this.showTournament(tournament);
  }

  showTournament(id: string, enters = false): void {
    this.#app.open(<TournamentScreen visitor={this} id={id} enters={enters} />);
  }

  showProfile(id: string): void {
    this.#app.open(<ProfileScreen visitor={this} id={id} />);
  }

  /** Does something as a player. A newcomer becomes a guest by it, with a code if that is asked for. */
  async asPlayer<Value>(act: (who: Newcomer) => Promise<Reply<Value>>): Promise<Reply<Value>> {
    const { name, code } = this.#who;
    const reply = await withCode(this.#app, (typed) => act({ name, code: typed ?? code }));
    // From now on the server knows the user's name.
    if (reply.ok) this.#who = { code };
    return reply;
  }

  /** Opens a match in the user's seat, in one that is kept for them, or else to watch. */
  open(id: string, note?: string): void {
    const link = { server: this.club.server, id };
    this.#app.open(
      <Connecting
        visitor={this}
        note={note}
        attempt={async (lobby) => {
          if (note) await sleep(ANNOUNCEMENT_MS);
          return lobby.join(link, {});
        }}
      />,
    );
  }

  /** Looks for an opponent, in place of an earlier search. */
  seek(terms: Terms, against?: string): void {
    // Beginning again would narrow the ratings that the wait has widened.
    if (!against && this.#search && isSameTerms(terms, this.#search.terms)) return;
    this.stopSeeking();
    const searching = (this.#searching = new AbortController());
    this.#show({ terms, isLonely: false, problem: null });
    this.#lastSeek = this.#lastSeek.then(() => this.#seek(terms, against, searching));
  }

  stopSeeking(): void {
    this.#searching?.abort();
    this.#searching = null;
    this.#show(null);
  }

  /** From now on the user is taken to each of their games in it. */
  tournament(id: string): LiveView<Tournament> {
    const known = this.#tournaments.get(id);
    if (known) return known;
    const view = this.club.tournament(id);
    this.#tournaments.set(id, view);
    view.subscribe(({ value }) => (value && hasEnded(value) ? view.close() : this.#callToGames()));
    return view;
  }

  close(): void {
    this.stopSeeking();
    this.club.close();
  }

  /** A guest takes the name at once. Someone who only looks round is not made a guest for that. */
  async #rename(): Promise<void> {
    if (!(await this.#app.store.online.account(this.club.server))) return;
    const reply = await this.asPlayer((who) => this.club.introduce(who));
    if (!reply.ok) this.#app.tell(capitalised(reply.error.message));
  }

  async #seek(terms: Terms, against: string | undefined, own: AbortController): Promise<void> {
    const { signal } = own;
    if (signal.aborted) return;
    const change = (changes: Partial<Search>): void =>
      void (signal.aborted || this.#show({ ...this.#search!, ...changes }));
    const lonely = setTimeout(() => change({ isLonely: true }), LONELY_AFTER);
    const found = await this.asPlayer((who) =>
      this.club.seek(terms, {
        ...{ ...who, against, signal },
        onProblem: (problem) => change({ problem: problem?.message ?? null }),
      }),
    );
    clearTimeout(lonely);
    // A pairing stands even if the user has just cancelled, and then a newer search gives way.
    if (!signal.aborted || (found.ok && found.value)) this.stopSeeking();
    if (!found.ok) this.#app.tell(capitalised(found.error.message));
    else if (found.value) this.#call(found.value.id, 'An opponent is found.');
  }

  /** A quick game that the user has asked for cannot wait for them to notice it. */
  #callToAccepted(mine: Mine | null): void {
    const matches = mine?.matches ?? [];
    const begun = matches.find(
      ({ id, waitsFor, clock, hoursLeft }) =>
        this.#unanswered.includes(id) && waitsFor !== 'players' && clock && hoursLeft === null,
    );
    this.#unanswered = matches.filter(({ waitsFor }) => waitsFor === 'players').map(({ id }) => id);
    const shown = this.#app.host?.state;
    if (begun && !(shown && isBusyIn(shown))) this.#call(begun.id, 'Your game begins.');
  }

  /** The lobby lists them itself, and a quick game is not to be disturbed. */
  #announceChallenges(mine: Mine | null): void {
    const shown = this.#app.host?.state;
    const isInLobby = !shown && this.#app.getState().screens.length === 1;
    for (const match of mine?.matches ?? []) {
      if (match.waitsFor !== 'your-answer' || this.#announced.has(match.id)) continue;
      this.#announced.add(match.id);
      if (isInLobby || (shown && isBusyIn(shown))) continue;
      this.#app.tell(`${membersText(match.opponents)} challenges you. See the lobby.`, 'accent');
    }
  }

  #callToGames(): void {
    for (const { state } of this.#tournaments.values()) {
      const due = state.value && gameDue(state.value, this.me);
      if (!due || this.#called.has(due)) continue;
      this.#called.add(due);
      this.#call(due, `Round ${state.value.round} of ${state.value.name} begins.`);
    }
  }

  /** Takes the user to a game that has begun. One who waits for it in the lobby needs no warning. */
  #call(id: string, news: string): void {
    const shown = this.#app.host?.state;
    if (shown?.online?.link.endsWith(writeMatchLink({ server: '', id }))) return;
    const isWaiting = !shown && this.#app.getState().screens.length === 1;
    const isKept = shown && !shown.online && shown.phase === 'playing' && isPlayed(shown.match);
    const kept = isKept ? ' Your other game is saved, and Continue brings it back.' : '';
    this.open(id, isWaiting ? undefined : news + kept);
  }

  #show(search: Search | null): void {
    this.#search = search;
    for (const listener of [...this.#listeners]) listener();
  }
}
