<!-- @component A player's rating after each of their last rated games of one kind. -->
<script lang="ts">
  import { plural } from '@inarow/session';
  import type { Club } from '@inarow/session/remote';
  import Pending from './Pending.svelte';
  import { Reading } from './reading.svelte.js';

  let { club, id, game }: { club: Club; id: string; game: string } = $props();

  /** The scale ends on multiples of this. */
  const STEP = 50;

  const graph = new Reading(() => club.read('graph', { id, game }));
  const ratings = $derived(graph.value?.points.map(({ rating }) => Math.round(rating)) ?? []);
  const [lowest, highest] = $derived([Math.min(...ratings), Math.max(...ratings)]);
  const bottom = $derived(Math.floor((lowest - 1) / STEP) * STEP);
  const top = $derived(Math.ceil((highest + 1) / STEP) * STEP);
  /** One game gives a level line. */
  const drawn = $derived(ratings.length === 1 ? [...ratings, ...ratings] : ratings);
  const line = $derived(drawn.map((rating, at) => `${at},${top - rating}`).join(' '));
  const [width, height] = $derived([drawn.length - 1, top - bottom]);
  const words = $derived(
    ratings.length === 1
      ? `${ratings[0]} after one rated game.`
      : `From ${ratings[0]} to ${ratings.at(-1)} over ${plural(ratings.length, 'rated game')}. Highest ${highest}, lowest ${lowest}.`,
  );
</script>

{#if !graph.value}
  <Pending problem={graph.problem} />
{:else if ratings.length > 0}
  <figure>
    <div class="scale aside" aria-hidden="true"><span>{top}</span><span>{bottom}</span></div>
    <svg
      role="img"
      aria-label="Graph of the rating. {words}"
      viewBox="0 0 {width} {height}"
      preserveAspectRatio="none"
    >
      <polygon points="0,{height} {line} {width},{height}" />
      <polyline points={line} />
    </svg>
    <figcaption class="aside">{words}</figcaption>
  </figure>
{/if}

<style>
  figure {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--s2);
  }
  .scale {
    display: grid;
    align-content: space-between;
    white-space: nowrap;
  }
  svg {
    width: 100%;
    height: 9rem;
    overflow: visible;
    border-block: 1px solid var(--rule);
  }
  polygon {
    fill: var(--link);
    opacity: 0.12;
  }
  polyline {
    fill: none;
    stroke: var(--link);
    stroke-width: 2.5;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  figcaption {
    grid-column: 1 / -1;
  }
</style>
