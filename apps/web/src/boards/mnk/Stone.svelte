<script lang="ts">
  import type { Look, Point } from '../board.js';
  import Mark from '../Mark.svelte';
  import { stoneOf } from './stones.js';

  interface Props {
    looks: readonly Look[];
    seat: number;
    at?: Point;
    /** Whether it is the last move. */
    fresh?: boolean;
    opacity?: number;
  }

  let { looks, seat, at = { x: 0, y: 0 }, fresh = false, opacity = 1 }: Props = $props();
  const look = $derived(looks[seat - 1]!);
  const kind = $derived(stoneOf(looks, seat));
</script>

<g transform="translate({at.x} {at.y})" {opacity} data-colour={look.colour}>
  <g class={['stone', kind, { fresh }]}>
    <circle class="shadow" cx="3" cy="5" r="46" />
    {#if kind === 'marked'}
      <circle class="body" r="46" />
      <circle r="46" fill="url(#stone-gloss)" />
      <Mark {look} scale={0.72} />
    {:else}
      <circle r="46" fill="url(#stone-{kind})" />
    {/if}
    {#if fresh}<circle class="last" r={kind === 'marked' ? 47 : 19} />{/if}
  </g>
</g>

<style>
  .stone {
    --pen: var(--slate);
  }
  .shadow {
    fill: var(--wood-line);
    opacity: 0.35;
  }
  .body {
    fill: var(--ink);
  }
  .last {
    fill: none;
    stroke: var(--slate);
    stroke-width: 8;
  }
  .black .last {
    stroke: var(--chalk);
  }
  .fresh {
    animation: settle var(--calm) var(--ease);
  }
</style>
