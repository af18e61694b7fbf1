import {
  DEFAULT_LEVEL,
  HUMAN,
  LEVELS,
  preference,
  quickSetup,
  SPEEDS,
  type MatchStore,
  type Settings,
  type Setup,
  type Speed,
} from '@inarow/session';
import { Theme, THEMES } from './theme.svelte.js';

/** The opponent that is the ladder at the user's rating. */
export const MY_LEVEL = 'my-level';

/** The user's choices. Each change is stored at once. */
export class Preferences {
  readonly theme = new Theme((theme) => this.#remember({ theme }));
  /** What the New Game form opens with. */
  setup = $state.raw<Setup>(quickSetup());
  /** Whom a tap on the home page starts a game against. */
  opponent = $state(DEFAULT_LEVEL);
  speed: Speed = 'normal';
  showsThreats = false;
  /** Whether a sound says that it is the user's turn in an online game. */
  playsSound = $state(false);

  readonly #store: MatchStore;

  constructor(store: MatchStore, settings: Settings) {
    this.#store = store;
    this.take(settings);
  }

  /** Takes the choices that are in some stored settings. */
  take(settings: Settings): void {
    this.setup = settings.setup ?? this.setup;
    this.theme.choice = preference(settings, 'theme', THEMES);
    this.opponent = preference(settings, 'opponent', [DEFAULT_LEVEL, HUMAN, MY_LEVEL, ...LEVELS]);
    this.speed = preference(settings, 'speed', ['normal', ...SPEEDS]);
    this.showsThreats = preference(settings, 'threats', ['off', 'on']) === 'on';
    this.playsSound = preference(settings, 'sound', ['off', 'on']) === 'on';
  }

  setSetup(setup: Setup): void {
    this.setup = setup;
    void this.#store.settings.remember({ setup });
  }

  setOpponent(opponent: string): void {
    this.opponent = opponent;
    this.#remember({ opponent });
  }

  setSpeed(speed: Speed): void {
    this.speed = speed;
    this.#remember({ speed });
  }

  showThreats(shown: boolean): void {
    this.showsThreats = shown;
    this.#remember({ threats: shown ? 'on' : 'off' });
  }

  playSound(isOn: boolean): void {
    this.playsSound = isOn;
    this.#remember({ sound: isOn ? 'on' : 'off' });
  }

  #remember(preferences: Record<string, string>): void {
    void this.#store.settings.remember({ preferences });
  }
}
