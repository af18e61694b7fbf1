import type { GameRecord } from '@inarow/engine';
import type { MatchStore, Match, Settings, Setup, Thinker } from '@inarow/session';
import type { Study, StudyListing } from '@inarow/session/study';
import { createContext, useContext, type ReactNode } from 'react';
import type { OnlinePlay } from '../online/online-play.js';
import type { Preferences } from '../preferences.js';
import type { Notice } from './page.js';

/** How a study is opened. */
export interface StudyOpening {
  /** Where the record was read from. It names a study that has no name. */
  readonly file?: string;
  /** The moves to begin after. */
  readonly at?: readonly string[] | undefined;
  readonly news?: string | undefined;
}

/** What any screen may ask of the app. */
export interface App {
  readonly store: MatchStore;
  readonly thinker: Thinker;
  readonly online: OnlinePlay;
  readonly preferences: Preferences;
  /** The last choices on the New Game form. */
  readonly lastSetup: Setup | null;
  /** Shown until the next key. */
  readonly warning: Notice | null;
  /** Shows a refusal, a warning or other news until the next key. */
  tell(message: string, tone?: Notice['tone']): void;
  prefer(changes: Partial<Preferences>): void;
  /** Shows the settings that a backup has brought, which are already stored. */
  takeSettings(settings: Settings): void;
  rememberSetup(setup: Setup): void;
  /** Lays a screen over this one. */
  open(screen: ReactNode): void;
  back(): void;
  /** Closes every screen but Home. */
  home(): void;
  play(match: Match): void;
  /** Lays a study over this screen. A record is added to the studies, unless it is there already. */
  study(source: Study | StudyListing | GameRecord, opening?: StudyOpening): void;
  /** Makes the next key, the next look into the store and the program's exit wait for some work. */
  waitFor(work: Promise<unknown>): void;
  /** Resolves once that work is done, and the store has nothing left to write. */
  settled(): Promise<void>;
  /** Has a text printed when the program ends. Returns the way to take it back. */
  sayAtExit(text: string): () => void;
  /** Asks first if that would stop the server of a match. */
  quit(): void;
}

export const AppContext = createContext<App | null>(null);

export const useApp = (): App => useContext(AppContext)!;
