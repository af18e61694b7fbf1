import { untrack } from 'svelte';
import type { App } from '../app.svelte.js';

/** Browsers refuse a page that rewrites its address much more often than this. */
const MOST_WRITES = 20;
const WITHIN_MS = 8000;

/**
 * Keeps the page's address up with what it shows, for as long as the calling component lives. Each
 * change is written at once, so that leaving loses none, unless a key is being held down.
 */
export function keepAddress(app: App, address: () => string): void {
  const hash = $derived(address());
  let writtenAt: number[] = [];

  function write(): void {
    writtenAt = [...writtenAt, performance.now()].slice(-MOST_WRITES);
    app.setAddress(hash);
  }

  $effect(() => {
    void hash;
    const isSpent = writtenAt.length === MOST_WRITES;
    if (!isSpent || performance.now() - writtenAt[0]! > WITHIN_MS) return untrack(write);
    const timer = setTimeout(write, WITHIN_MS / MOST_WRITES);
    return () => clearTimeout(timer);
  });
}
