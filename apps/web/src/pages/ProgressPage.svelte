<script lang="ts">
  import { plural, SCALE_TEXT } from '@inarow/session';
  import { ProgressBoard, type GameProgress } from '@inarow/session/progress';
  import { onDestroy } from 'svelte';
  import { useApp } from '../app.svelte.js';
  import { breathe } from '../platform/breathing.js';
  import { thinker } from '../platform/thinker.js';
  import GameCard from '../progress/GameCard.svelte';
  import Icon from '../ui/Icon.svelte';
  import Title from '../ui/Title.svelte';

  const board = new ProgressBoard({ store: useApp().store, thinker, pause: breathe });
  onDestroy(() => board.close());

  const { games, due, text } = $derived($board);
  const isPlayed = ({ rating, accuracy }: GameProgress): boolean => !!(rating ?? accuracy);
  const isNewcomer = $derived(due === 0 && !games?.some(isPlayed));
  const playedFirst = $derived(
    games?.toSorted((a, b) => Number(isPlayed(b)) - Number(isPlayed(a))),
  );
</script>

<!-- Practice falls due as time passes, and a write to the archive raises no event. -->
<svelte:document onvisibilitychange={() => document.hidden || board.refresh()} />
<Title text="Progress" />

<div class="sheet">
  <div class="heading">
    <h1>Progress</h1>
    <p class="muted" role="status">{text}</p>
  </div>
  {#if playedFirst}
    <div class={['card next', { due: due > 0 }]}>
      {#if isNewcomer}
        <p>
          <b>Play a game at your level to begin.</b>
          About five games without help find your rating. This page then shows how it moves, how accurately
          you play, and what to practise.
        </p>
      {:else if due > 0}
        <p>
          <b>{plural(due, 'mistake')} to practise</b>
          From your own games. Each comes back, turned or mirrored, after longer and longer waits.
        </p>
        <a class="button" href="#/puzzles/drill"><Icon name="review" />Practise</a>
      {:else}
        <p>
          <b>No practice is due</b>
          The key moments of your games come back here when it is time to try them again.
        </p>
      {/if}
    </div>
    <ul role="list" class={{ even: isNewcomer }}>
      {#each playedFirst as progress (progress.spec)}<GameCard {progress} />{/each}
    </ul>
    <p class="muted scale">{SCALE_TEXT} A rating has a ? until it has settled.</p>
  {/if}
</div>

<style>
  .sheet {
    gap: var(--s3);
  }
  .heading,
  .next {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s1) var(--s4);
    align-items: center;
    justify-content: space-between;
  }
  /* It keeps its room, so that nothing moves when the reviews end. */
  .heading p {
    flex: 1 1 12rem;
    min-height: 1lh;
    text-align: end;
  }
  .heading p,
  .scale {
    font-size: var(--text-s);
  }
  .next {
    row-gap: var(--s2);
    padding: var(--s4);
  }
  .next p {
    flex: 1 1 14rem;
    min-width: 0;
    font-size: var(--text-m);
    line-height: 1.3;
  }
  b {
    display: block;
    font: 700 var(--text-l) / 1.2 var(--display);
    letter-spacing: -0.02em;
  }
  .due {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
    gap: var(--s3);
  }
  /* The four games make two even rows. */
  .even {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, max(18rem, 40%)), 1fr));
  }
</style>
