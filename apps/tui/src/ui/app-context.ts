import type { MatchStore, Match, Settings, Setup, Thinker } from '@inarow/session';
import { createContext, useContext, type ReactNode } from 'react';
import type { OnlinePlay } from '../online/online-play.js';
import type { Preferences } from '../preferences.js';
import type { Notice } from './page.js';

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
  /** Asks first if that would stop the server of a match. */
  quit(): void;
}

export const AppContext = createContext<App | null>(null);

export const useApp = (): App => useContext(AppContext)!;
