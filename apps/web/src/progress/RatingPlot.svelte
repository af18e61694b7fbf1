<!-- @component The user's rating from game to game, beside the levels. -->
<script lang="ts">
  import { plural } from '@inarow/session';
  import type { GameProgress, RatingPoint } from '@inarow/session/progress';
  import { plotOf } from './plot.js';

  let { points, levels }: { points: readonly RatingPoint[]; levels: GameProgress['levels'] } =
    $props();

  const { ratings, heights, lines } = $derived(plotOf(points, levels));
  const games = $derived(ratings.length - 1);
  const course = $derived(heights.map((height, at) => `${at},${height}`).join(' '));
  const words = $derived(
    `From ${ratings[0]} to ${ratings.at(-1)} over ${plural(games, 'rated game')}.`,
  );
</script>

<div class="plot" role="img" aria-label="Graph of your rating. {words}" title={words}>
  <svg viewBox="0 0 {games} 100" preserveAspectRatio="none" aria-hidden="true">
    <polygon points="0,100 {course} {games},100" />
    {#each lines as { height } (height)}<path d="M0 {height}H{games}" />{/each}
    <polyline points={course} />
  </svg>
  <div class="labels muted">
    <i style:top="{heights.at(-1)}%"></i>
    {#each lines as { labels, height } (height)}
      <span style:top="{height}%">{labels.join(', ')}</span>
    {/each}
  </div>
</div>

<style>
  .plot {
    display: grid;
    grid-template: clamp(7.5rem, 14vw, 11rem) / minmax(0, 1fr) auto;
  }
  svg {
    width: 100%;
    height: 100%;
    border-bottom: 1px solid var(--rule);
  }
  polygon {
    fill: var(--link);
    opacity: 0.12;
  }
  path,
  polyline {
    fill: none;
    vector-effect: non-scaling-stroke;
  }
  path {
    stroke: var(--edge);
    stroke-dasharray: 3 4;
  }
  polyline {
    stroke: var(--link);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  /* The labels share one cell, so that the longest sets the width of the column. */
  .labels {
    position: relative;
    display: grid;
    grid-template-rows: 100%;
    align-items: start;
    padding-left: var(--s3);
    font-size: min(var(--text-s), 5vw);
    line-height: 1.1;
    white-space: nowrap;
  }
  span {
    position: relative;
    grid-area: 1 / 1;
    translate: 0 -50%;
  }
  i {
    position: absolute;
    left: 0;
    width: 0.625rem;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--link);
    translate: -50% -50%;
  }
</style>
