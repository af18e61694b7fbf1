import { NAMED_GAMES, preference, type MatchStore } from '@inarow/session';

const SPECS = NAMED_GAMES.map(({ setup }) => setup.game) as [string, ...string[]];

/** The game and the stakes that the lobby and the leaderboard open with. Each change is stored. */
export class Choices {
  #game = $state(SPECS[0]);
  #rated = $state(true);
  readonly #settings: MatchStore['settings'];

  constructor({ settings }: MatchStore) {
    this.#settings = settings;
    void settings.read().then((stored) => {
      this.#game = preference(stored, 'lobby-game', SPECS);
      this.#rated = preference(stored, 'lobby-rated', ['on', 'off']) === 'on';
    });
  }

  get game(): string {
    return this.#game;
  }

  set game(game: string) {
    this.#game = game;
    void this.#settings.remember({ preferences: { 'lobby-game': game } });
  }

  get rated(): boolean {
    return this.#rated;
  }

  set rated(rated: boolean) {
    this.#rated = rated;
    void this.#settings.remember({ preferences: { 'lobby-rated': rated ? 'on' : 'off' } });
  }
}
