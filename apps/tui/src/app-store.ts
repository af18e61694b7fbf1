import type { MatchStore, MatchHost, Settings, Setup } from '@inarow/session';
import type { ReactNode } from 'react';
import type { Size } from './draw/canvas.js';
import { themeOf, type Theme } from './draw/theme.js';
import { lookOf, preferencesOf, type Preferences } from './preferences.js';
import type { Notice } from './ui/page.js';

export interface AppState {
  readonly size: Size;
  readonly preferences: Preferences;
  readonly theme: Theme;
  readonly lastSetup: Setup | null;
  readonly warning: Notice | null;
  /** What lies over Home, from the bottom up. */
  readonly screens: readonly { readonly id: number; readonly node: ReactNode }[];
}

/** The state that outlives any one screen. It is outside React so that the process can reach it. */
export class AppStore {
  readonly store: MatchStore;
  /** Says whether a game that the user leaves is taken over by someone who will close it. */
  adopts: (host: MatchHost) => boolean = () => false;
  readonly #listeners = new Set<() => void>();
  /** What the flags chose for this run, and what the user has changed since. */
  #overrides: Partial<Preferences>;
  #state: AppState;
  #lightBackground: boolean | undefined;
  #host: MatchHost | undefined;
  #lastId = 0;
  #work: Promise<unknown> = Promise.resolve();
  readonly #lastWords = new Set<string>();

  constructor(store: MatchStore, settings: Settings, overrides: Partial<Preferences>, size: Size) {
    const preferences = { ...preferencesOf(settings), ...overrides };
    const theme = this.#themeFor(preferences);
    this.store = store;
    this.#overrides = overrides;
    this.#state = {
      size,
      preferences,
      theme,
      lastSetup: settings.setup,
      warning: null,
      screens: [],
    };
  }

  readonly getState = (): AppState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  /** The game in play, if any. */
  get host(): MatchHost | undefined {
    return this.#host;
  }

  /** All that was given to `waitFor`. */
  get work(): Promise<unknown> {
    return this.#work;
  }

  /** What stands of all that was given to `sayAtExit`. */
  get lastWords(): string[] {
    return [...this.#lastWords];
  }

  readonly waitFor = (work: Promise<unknown>): void => {
    this.#work = this.#work.then(() => work);
  };

  readonly settled = (): Promise<void> => this.#work.then(() => this.store.settled());

  readonly sayAtExit = (text: string): (() => void) => {
    this.#lastWords.add(text);
    return () => void this.#lastWords.delete(text);
  };

  update(changes: Partial<AppState>): void {
    this.#state = { ...this.#state, ...changes };
    for (const listener of this.#listeners) listener();
  }

  setBackground(light: boolean): void {
    this.#lightBackground = light;
    this.update({ theme: this.#themeFor(this.#state.preferences) });
  }

  readonly prefer = (changes: Partial<Preferences>): void => {
    const preferences = { ...this.#state.preferences, ...changes };
    this.#overrides = { ...this.#overrides, ...changes };
    this.update({ preferences, theme: this.#themeFor(preferences) });
    void this.store.settings.remember({ preferences: changes });
  };

  readonly takeSettings = (settings: Settings): void => {
    const preferences = { ...preferencesOf(settings), ...this.#overrides };
    this.update({ preferences, theme: this.#themeFor(preferences), lastSetup: settings.setup });
  };

  readonly rememberSetup = (setup: Setup): void => {
    this.update({ lastSetup: setup });
    void this.store.settings.remember({ setup });
  };

  readonly open = (node: ReactNode): void =>
    this.update({ screens: [...this.#state.screens, { id: ++this.#lastId, node }] });

  /** Shows a message until the next key. No text takes one away. */
  readonly tell = (text: string, tone: Notice['tone'] = 'error'): void =>
    this.update({ warning: text === '' ? null : { text, tone } });

  readonly back = (): void => this.update({ screens: this.#state.screens.slice(0, -1) });

  /** Closes every screen that lies over the game. */
  backToGame(): void {
    this.update({ screens: this.#state.screens.slice(0, 1) });
  }

  readonly home = (): void => {
    if (this.#host && !this.adopts(this.#host)) void this.#host.close();
    this.#host = undefined;
    this.update({ screens: [] });
  };

  /** Replaces whatever is open with a game, which lasts until the next `home`. */
  enter(host: MatchHost, screen: ReactNode): void {
    this.home();
    this.#host = host;
    this.open(screen);
  }

  #themeFor(preferences: Preferences): Theme {
    return themeOf(lookOf(preferences, process.env, this.#lightBackground));
  }
}
