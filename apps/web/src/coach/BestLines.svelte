<!-- @component The best moves with the play expected after each. A phone has room for the first alone. -->
<script lang="ts">
  import type { Rating } from '@inarow/session/coach';

  interface Props {
    ratings: readonly Rating[];
    searching: boolean;
    play: (move: string) => void;
  }

  let { ratings, searching, play }: Props = $props();

  const MOST = 8;
</script>

<ol role="list" aria-label="Best lines" aria-busy={searching}>
  {#each ratings.slice(0, MOST) as { move, line, text, grade }, rank (rank)}
    <li>
      <button type="button" data-action={move} onclick={() => play(move)}>
        <span class="rating" data-tone={grade}>{text}</span>
        <b>{move}</b>
        <span class="line muted">{line.slice(1).join(' ')}</span>
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    min-height: 2.375rem;
    border-radius: var(--round);
    background: var(--card);
  }
  li:not(:first-child) {
    display: none;
  }
  button {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--s2);
    align-items: center;
    width: 100%;
    min-height: 2.375rem;
    padding: 0.125rem var(--s2);
    border-radius: var(--round);
    font-size: var(--text-m);
    text-align: start;
    outline-offset: -0.1875rem;
  }
  .rating {
    flex: none;
    max-width: 50%;
    text-align: center;
    min-width: min(4.5rem, 25%);
    padding-inline: var(--s1);
    border-radius: 0.5rem;
    background: var(--tone);
    color: var(--on-tone);
    font-size: var(--text-s);
    font-weight: 700;
    line-height: 1.75;
  }
  .line {
    flex: 1 1 4rem;
    min-width: 0;
    font-size: var(--text-s);
    line-height: 1.2;
    word-spacing: 0.2em;
  }
  @media (hover: hover) {
    button:hover {
      background: var(--well);
    }
  }
  @media (min-aspect-ratio: 6/5) and (min-width: 56rem) and (min-height: 36rem) {
    ol[role='list'] {
      flex: 1 1 0;
      min-height: 8.25rem;
      contain: size;
      padding: var(--s2);
      overflow-y: auto;
      border: 1px solid var(--rule);
      border-radius: var(--round-l);
      scrollbar-width: thin;
    }
    li:not(:first-child) {
      display: block;
    }
  }
</style>
