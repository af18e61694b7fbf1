<!-- @component What the round that has just ended did to the user's rating. -->
<script lang="ts">
  import type { Round } from '@inarow/session';
  import { untrack } from 'svelte';
  import { useApp } from '../app.svelte.js';
  import { RATINGS } from '../chunks.js';

  /** Null unless there is a finished round against a bot on show. */
  let { round }: { round: Round | null } = $props();
  const { store } = useApp();

  let news = $state('');
  const subject = $derived(round);

  $effect(() => {
    const finished = subject;
    news = '';
    if (!finished) return;
    void untrack(async () => {
      const text = (await RATINGS.load()) && (await RATINGS.module!.ratingNews(store, finished));
      if (finished === subject) news = text || '';
    });
  });
</script>

<p class="rating-news" aria-live="polite">{news}</p>

<style>
  p {
    font-size: var(--text-s);
    font-weight: 700;
    line-height: 1.15;
  }
</style>
