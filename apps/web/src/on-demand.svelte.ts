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
    this.module ??= await this.#fetch().catch(() => null);
    this.hasFailed = this.module === null;
    return !this.hasFailed;
  }
}

export const NOT_LOADED = 'The connection is down, or the site has a new version.';
