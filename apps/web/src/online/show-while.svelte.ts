import type { Notice, Notices } from '../notices.svelte.js';

/** Shows a notice for as long as the component lives and `wanted` gives one. */
export function showWhile(notices: Notices, wanted: () => Notice | null): void {
  $effect(() => {
    const notice = wanted();
    if (!notice) return;
    // Out of this effect, which would otherwise depend on the list that it changes.
    queueMicrotask(() => notices.show(notice));
    return () => queueMicrotask(() => notices.dismiss(notice));
  });
}
