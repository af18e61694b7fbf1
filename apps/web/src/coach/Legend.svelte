<!-- @component What each sign on the board means. -->
<script lang="ts">
  import type { Round } from '@inarow/session';
  import { legendOf, type Mark } from '@inarow/session/coach';
  import { spoken } from './voice.js';

  let { marks, round }: { marks: readonly Mark[]; round: Round } = $props();

  const entries = $derived(legendOf(marks));
  const movesOf = ({ sign, text }: Mark): string =>
    marks.flatMap((mark) => (mark.sign === sign && mark.text === text ? mark.move : [])).join(', ');
  /** Where a sign has two meanings, the squares tell them apart. A screen reader always gets them. */
  const isShared = ({ sign }: Mark): boolean =>
    entries.filter((entry) => entry.sign === sign).length > 1;
</script>

{#if entries.length > 0}
  <ul role="list" aria-label="Signs on the board">
    {#each entries as entry (entry.sign + entry.text)}
      <li>
        <span data-tone={entry.tone} aria-hidden="true">{entry.sign}</span>
        <span class={{ unseen: !isShared(entry) }}>{movesOf(entry)}:</span>
        {spoken(entry.text, round)}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.125rem var(--s3);
    margin-inline: var(--s1);
    color: var(--muted);
    font-size: var(--text-s);
    line-height: 1.25;
  }
  li {
    position: relative;
    min-width: 0;
  }
  [data-tone] {
    display: inline-block;
    min-width: 1lh;
    padding-inline: 0.125rem;
    border-radius: 0.3rem;
    background: var(--tone);
    color: var(--on-tone);
    box-shadow: 0 0 0 1px var(--shade);
    font-weight: 750;
    text-align: center;
  }
</style>
