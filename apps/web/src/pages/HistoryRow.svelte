<script lang="ts">
  import {
    assistText,
    gameOf,
    gameTitle,
    isUnfinished,
    lastPlayedIndex,
    matchEndText,
    readDate,
    scoreText,
    statusText,
    type Match,
  } from '@inarow/session';
  import { useApp } from '../app.svelte.js';
  import { clockOf, lineUp } from '../game/facts.js';
  import { reviewAddress } from '../route.js';
  import IconButton from '../ui/IconButton.svelte';
  import Picture from '../ui/Picture.svelte';

  let { match, onremove }: { match: Match; onremove: () => Promise<void> } = $props();
  const app = useApp();

  const index = $derived(lastPlayedIndex(match));
  const round = $derived(match.rounds[index]!);
  const reviewed = $derived(match.rounds.findLastIndex(({ result }) => result !== null) + 1);
  const title = $derived(gameTitle(gameOf(match)));
  const when = $derived.by(() => {
    const read = readDate(round.date);
    const timeStyle = read?.hasTime ? 'short' : undefined;
    return read?.date.toLocaleString(undefined, { dateStyle: 'medium', timeStyle }) ?? round.date;
  });
  const notes = $derived([
    when,
    round.link !== null && 'Online',
    clockOf(match) && `Clock ${clockOf(match)}`,
    index > 0 && scoreText(match),
    assistText(...match.rounds),
  ]);

  function remove(): void {
    const question = `Delete this game of ${title}, ${lineUp(match)}? Its results go with it.`;
    app.perform({ label: 'Delete', icon: 'trash', question, run: onremove });
  }
</script>

<li>
  <Picture position={round.position} looks={round.seats} ended={round.result !== null} />
  <div class="words">
    <h3>{title} <span>{matchEndText(match) || statusText(round)}</span></h3>
    <p>{lineUp(match)}</p>
    <p class="muted">{notes.filter(Boolean).join(' · ')}</p>
  </div>
  <div class="buttons">
    {#if isUnfinished(match)}
      <button
        type="button"
        class="button primary"
        aria-label="Continue {title}"
        onclick={() => app.resume(match.id)}
      >
        Continue
      </button>
    {/if}
    {#if reviewed > 0}
      <a class="button" href={reviewAddress(match, reviewed)} aria-label="Review {title}">Review</a>
    {/if}
    <a class="button" href="#/replay/{match.id}" aria-label="Replay {title}">Replay</a>
    <IconButton icon="trash" label="Delete {title}" onclick={remove} />
  </div>
</li>

<style>
  li {
    display: grid;
    grid-template-columns: min(4.5rem, 22vw) minmax(0, 1fr);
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
  h3,
  p {
    overflow-wrap: anywhere;
  }
  .buttons {
    grid-column: 1 / -1;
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
