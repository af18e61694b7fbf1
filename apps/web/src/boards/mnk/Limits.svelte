<!-- @component Where a stone may not go: renju's forbidden points, and the area of a pro opening. -->
<script lang="ts">
  import type { Position } from '@inarow/engine';
  import { forbiddenIn, openingAreaIn } from '@inarow/session';
  import { CELL, type Layout } from '../layout.js';

  let { position, layout }: { position: Position; layout: Layout } = $props();

  const { only, closed } = $derived(openingAreaIn(position));
</script>

{#if closed.length > 0}
  {const from = $derived(layout.boxOf(closed[0]!))}
  {const to = $derived(layout.boxOf(closed.at(-1)!))}
  <rect x={from.x} y={from.y} width={to.x - from.x + CELL} height={to.y - from.y + CELL} rx="24" />
{/if}
{#if only}
  {const { x, y } = $derived(layout.centre(only))}
  <circle cx={x} cy={y} r="42" />
{/if}
{#each forbiddenIn(position) as { square } (square)}
  {const { x, y } = $derived(layout.centre(square))}
  <path class="forbidden" d="M{x - 24} {y - 24}l48 48m0-48-48 48" />
{/each}

<style>
  rect,
  circle {
    fill: var(--wood-line);
    fill-opacity: 0.28;
    stroke: var(--wood-line);
    stroke-width: 8;
    stroke-dasharray: 20 13;
  }
  circle {
    fill: var(--chalk);
    fill-opacity: 0.7;
  }
  path {
    stroke: var(--alarm);
    stroke-width: 15;
    stroke-linecap: round;
  }
</style>
