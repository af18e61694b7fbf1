import { MediaQuery } from 'svelte/reactivity';

export const THEMES = ['system', 'light', 'dark'] as const;

export type ThemeChoice = (typeof THEMES)[number];

/** Light or dark: as the system has it, unless the user has chosen the other. */
export class Theme {
  choice = $state<ThemeChoice>('system');
  readonly #systemIsDark = new MediaQuery('prefers-color-scheme: dark');
  readonly #remember: (choice: ThemeChoice) => void;

  constructor(remember: (choice: ThemeChoice) => void) {
    this.#remember = remember;
  }

  get dark(): boolean {
    return this.choice === 'system' ? this.#systemIsDark.current : this.choice === 'dark';
  }

  /** Toggling back to what the system has follows the system again. */
  toggle(): void {
    const other = this.dark ? 'light' : 'dark';
    this.choice = this.dark === this.#systemIsDark.current ? other : 'system';
    this.#remember(this.choice);
  }
}
