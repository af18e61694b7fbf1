<script lang="ts">
  import {
    assistText,
    currentRound,
    gameOf,
    gameTitle,
    isUnfinished,
    matchEndText,
    scoreText,
    statusText,
    type Match,
  } from '@inarow/session';
  import { useApp } from '../app.svelte.js';
  import { lineUp } from '../game/facts.js';
  import { reviewAddress } from '../route.js';
  import IconButton from '../ui/IconButton.svelte';
  import Picture from '../ui/Picture.svelte';

  let { match, onremove }: { match: Match; onremove: () => void } = $props();
  const app = useApp();

  const round = $derived(currentRound(match));
  const title = $derived(gameTitle(gameOf(match)));
  const when = $derived.by(() => {
    const date = new Date(round.date ?? NaN);
    if (Number.isNaN(date.getTime())) return round.date;
    return date.toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  });
  const notes = $derived([
    when,
    match.rounds.length > 1 && scoreText(match),
    assistText(...match.rounds),
  ]);

  async function resume(): Promise<void> {
    app.play((await app.find(match.id)) ?? match);
  }
</script>

<li>
  <Picture position={round.position} looks={round.seats} />
  <div class="words">
    <h3>{title} <span>{matchEndText(match) || statusText(round)}</span></h3>
    <p>{lineUp(match)}</p>
    <p class="muted">{notes.filter(Boolean).join(' · ')}</p>
  </div>
  <div class="buttons">
    {#if isUnfinished(match)}
      <button type="button" class="button primary" aria-label="Continue {title}" onclick={resume}>
        Continue
      </button>
    {:else}
      <a class="button" href={reviewAddress(match)} aria-label="Review {title}">Review</a>
    {/if}
    <a class="button" href="#/replay/{match.id}" aria-label="Replay {title}">Replay</a>
    <IconButton icon="trash" label="Delete {title}" onclick={onremove} />
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: 4.5rem minmax(0, 1fr);
    gap: var(--s2) var(--s3);
    align-items: center;
    padding: var(--s3);
  }
  li:not(:first-child) {
    border-top: 1px solid var(--rule);
  }
  h3 {
    font-size: 1.0625rem;
    text-wrap: wrap;
  }
  h3 span {
    margin-left: var(--s1);
    color: var(--link);
    font: 650 0.875rem var(--font);
    letter-spacing: 0;
  }
  p {
    font-size: 0.875rem;
    line-height: 1.4;
  }
  .buttons {
    grid-column: 2;
    gap: var(--s1);
  }
  .buttons .button {
    padding-inline: var(--s3);
  }
  @media (min-width: 40rem) {
    li {
      grid-template-columns: 5rem minmax(0, 1fr) auto;
      column-gap: var(--s4);
    }
    .buttons {
      grid-column: 3;
      gap: var(--s2);
    }
  }
</style>
