<!-- @component The lines and dots of a board whose stones stand on the crossings. -->
<script lang="ts">
  import { centreOf } from '../board.js';
  import type { Layout } from '../layout.js';
  import { starPoints } from './stones.js';

  let { layout }: { layout: Layout } = $props();

  const rows = $derived(layout.rows.map((row) => row.map(({ box }) => centreOf(box))));
  const first = $derived(rows[0]![0]!);
  const last = $derived(rows.at(-1)!.at(-1)!);
  const lines = $derived([
    ...rows.map((row) => `M${first.x} ${row[0]!.y}H${last.x}`),
    ...rows[0]!.map(({ x }) => `M${x} ${first.y}V${last.y}`),
  ]);
</script>

<path d={lines.join('')} stroke-width="2.6" opacity="0.8" />
<path d="M{first.x} {first.y}H{last.x}V{last.y}H{first.x}Z" stroke-width="5" />
{#each starPoints(rows[0]!.length, rows.length) as [row, column] (`${row} ${column}`)}
  <circle cx={rows[row]![column]!.x} cy={rows[row]![column]!.y} r="9" />
{/each}

<style>
  path {
    fill: none;
    stroke: var(--wood-line);
  }
  circle {
    fill: var(--wood-line);
  }
</style>
