<!-- @component The stroke through a winning line. -->
<script lang="ts">
  import type { Point } from './board.js';

  interface Props {
    from: Point;
    to: Point;
    width?: number;
    /** How far it runs past each end. */
    overshoot?: number;
    colour?: string;
  }

  let { from, to, width = 7, overshoot = 36, colour = 'var(--chalk)' }: Props = $props();

  const d = $derived.by(() => {
    const share = overshoot / Math.hypot(to.x - from.x, to.y - from.y);
    const [dx, dy] = [(to.x - from.x) * share, (to.y - from.y) * share];
    return `M${from.x - dx} ${from.y - dy}L${to.x + dx} ${to.y + dy}`;
  });
</script>

<g class="strike">
  <path {d} pathLength="1" class="shadow" stroke-width={width * 1.8} />
  <path {d} pathLength="1" style:stroke={colour} stroke-width={width} />
</g>

<style>
  path {
    fill: none;
    stroke-linecap: round;
    stroke-dasharray: 1 2;
    animation: draw 450ms 250ms var(--ease) backwards;
  }
  .shadow {
    stroke: var(--slate);
    stroke-opacity: 0.4;
  }
</style>
