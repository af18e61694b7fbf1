/** While any code is on its way, the pointer says so. */
let fetching = 0;
function countFetch(change: 1 | -1): void {
  document.documentElement.toggleAttribute('data-fetching', (fetching += change) > 0);
}

/** Code that is fetched when it is first needed. */
export class OnDemand<Module> {
  module = $state.raw<Module | null>(null);
  /** A browser remembers a script that failed, so only a reload is sure to try it again. */
  hasFailed = $state(false);
  readonly #fetch: () => Promise<Module>;

  constructor(fetch: () => Promise<Module>) {
    this.#fetch = fetch;
  }

  /** Resolves to whether the code is there. */
  async load(): Promise<boolean> {
    countFetch(1);
    this.module ??= await this.#fetch().catch(() => null);
    countFetch(-1);
    this.hasFailed = this.module === null;
    return !this.hasFailed;
  }
}

export const NOT_LOADED = 'The connection is down, or the site has a new version.';
