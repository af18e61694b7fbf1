<!-- @component A player's mark or stone, as it looks on the board. -->
<script lang="ts">
  import type { Position } from '@inarow/engine';
  import type { Look } from '../boards/board.js';
  import Mark from '../boards/Mark.svelte';
  import Stone from '../boards/mnk/Stone.svelte';
  import { stoneOfSeat, usesStones } from '../boards/mnk/stones.js';

  let { position, looks, seat }: { position: Position; looks: readonly Look[]; seat: number } =
    $props();

  const stones = $derived(usesStones(position));
  const stone = $derived(stoneOfSeat(position, looks, seat));
</script>

<svg viewBox="-50 -50 100 100" aria-hidden="true" class={{ stones }}>
  {#if stone}
    <g transform="scale(0.76)"><Stone {stone} /></g>
  {:else if stones}
    <!-- Half of each colour, until a swap opening has settled it. -->
    <circle r="35" fill="url(#stone-white)" />
    <path d="M0-35a35 35 0 0 0 0 70z" fill="url(#stone-black)" />
  {:else}
    <Mark look={looks[seat - 1]!} scale={0.92} />
  {/if}
</svg>

<style>
  svg {
    flex: none;
    width: var(--token, 2rem);
    height: var(--token, 2rem);
    border-radius: 28%;
    background: var(--slate-tile);
    forced-color-adjust: none;
  }
  .stones {
    background: var(--wood);
  }
</style>
