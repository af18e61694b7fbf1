<!-- @component A player's marker, to fit a square of 100 units round `at`. -->
<script lang="ts">
  import type { Look, Point } from './board.js';

  interface Props {
    look: Look;
    at?: Point;
    scale?: number;
    /** Whether it has just been played, and so draws itself in. */
    fresh?: boolean;
    opacity?: number;
  }

  let { look, at = { x: 0, y: 0 }, scale = 1, fresh = false, opacity = 1 }: Props = $props();

  /** The usual markers are strokes of a pen. Any other is set in type. */
  const STROKES = new Map([
    ['X', ['M-22-22 22 22', 'M22-22-22 22']],
    ['O', ['M0-25a25 25 0 0 0 0 50a25 25 0 0 0 0-50']],
    ['V', ['M-23-22 0 24 23-22']],
    ['N', ['M-19 23V-23L19 23V-23']],
  ]);
  const strokes = $derived(STROKES.get(look.marker));
</script>

<g
  class={['mark', { fresh }]}
  data-colour={look.colour}
  transform="translate({at.x} {at.y}) scale({scale})"
  {opacity}
>
  {#each strokes ?? [] as d (d)}
    <path {d} pathLength="1" />
  {:else}
    <text dy="0.35em">{look.marker}</text>
  {/each}
</g>

<style>
  .mark {
    transition: opacity var(--calm);
  }
  path {
    fill: none;
    stroke: var(--pen, var(--ink));
    stroke-width: 11.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  text {
    fill: var(--pen, var(--ink));
    font: 700 66px var(--font);
    text-anchor: middle;
  }
  .fresh path {
    stroke-dasharray: 1 2;
    animation: draw var(--calm) var(--ease) backwards;
  }
  .fresh path + path {
    animation-delay: 110ms;
  }
  .fresh text {
    animation: settle var(--calm) var(--ease);
  }
</style>
