<!-- @component The slab that a board is drawn on, with its letters and numbers. -->
<script lang="ts">
  import { centreOf } from './board.js';
  import type { Layout } from './layout.js';

  interface Props {
    layout: Layout;
    fill?: string;
    ink?: string;
    coordinates: boolean;
    /** How far down its row a number stands, as a share of the row's height. */
    level?: number;
  }

  let {
    layout,
    fill = 'var(--slate)',
    ink = 'var(--slate-label)',
    coordinates,
    level = 0.5,
  }: Props = $props();
  const { size, margin, rows } = $derived(layout);
</script>

<rect width={size.width} height={size.height} rx={margin * 0.9} style:fill />
{#if coordinates}
  <g style:fill={ink} style:--size="{margin * 0.46}px">
    {#each rows.at(-1)! as { name, box } (name)}
      <text x={centreOf(box).x} y={size.height - margin * 0.55} dy="0.3em">{name[0]}</text>
    {/each}
    {#each rows.map((row) => row[0]!) as { name, box } (name)}
      <text x={margin * 0.55} y={box.y + box.height * level} dy="0.35em">{name.slice(1)}</text>
    {/each}
  </g>
{/if}

<style>
  text {
    font: 600 var(--size) var(--font);
    text-anchor: middle;
  }
  @container (max-width: 30rem) {
    text {
      font-size: calc(var(--size) * 1.3);
    }
  }
</style>
