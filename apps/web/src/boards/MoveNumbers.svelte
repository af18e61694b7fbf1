<!-- @component The number of each move, in the corner of its square, where it hides no mark. -->
<script lang="ts">
  import type { Layout } from './layout.js';

  let { layout, numbers }: { layout: Layout; numbers: ReadonlyMap<string, number> | undefined } =
    $props();

  /** The more squares there are, the more of each a number needs to be legible. */
  const radius = $derived(Math.min(9 + layout.margin / 3, 28));
</script>

{#each numbers ?? [] as [square, number] (square)}
  {const { x, y } = $derived(layout.boxOf(square))}
  <g class="move-number" transform="translate({x + 2} {y + 2})">
    <circle cx={radius} cy={radius} r={radius} />
    <text x={radius} y={radius} dy="0.35em" font-size={radius * 1.4}>{number}</text>
  </g>
{/each}

<style>
  circle {
    fill: var(--chalk);
  }
  text {
    fill: var(--slate);
    font-weight: 750;
    letter-spacing: -0.04em;
    text-anchor: middle;
  }
  @container (min-width: 30rem) {
    circle,
    text {
      scale: 0.7;
    }
  }
</style>
