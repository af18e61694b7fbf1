/** Browsers ignore, or throw at, a page that rewrites its address much more often than this. */
const LEAST_GAP_MS = 400;

/** The match that this entry of the browser's history shows, if it was left by the game page. */
export function matchInAddress(): string | null {
  const id: unknown = history.state?.match;
  return typeof id === 'string' ? id : null;
}

/**
 * Writes the browser's history. A game's entry has the link to its position as its address, so it
 * can be shared as it stands, and the match's id as its state, so a reload brings back the players.
 */
export class Address {
  #timer: ReturnType<typeof setTimeout> | undefined;
  #writtenAt = -Infinity;

  write(how: 'push' | 'replace', hash: string, match: string | null = null): void {
    this.forget();
    this.#writtenAt = performance.now();
    history[`${how}State`]({ match }, '', hash);
  }

  /** Keeps the current entry up with a game, however fast the moves come. */
  follow(hash: string, match: string): void {
    const wait = this.#writtenAt + LEAST_GAP_MS - performance.now();
    if (wait <= 0 || match !== matchInAddress()) return this.write('replace', hash, match);
    this.forget();
    this.#timer = setTimeout(() => this.write('replace', hash, match), wait);
  }

  /** Drops a write that is waiting, because the user has gone to another entry. */
  forget(): void {
    clearTimeout(this.#timer);
  }
}
