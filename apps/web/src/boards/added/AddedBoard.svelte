<!-- @component A game of the user's own: its grid or its own drawing, and the moves that have no square. -->
<script lang="ts">
  import { listedMoves } from '@inarow/session';
  import type { BoardProps } from '../board.js';
  import AnyGrid from './AnyGrid.svelte';
  import Drawing from './Drawing.svelte';
  import MoveButtons from './MoveButtons.svelte';

  const props: BoardProps = $props();
  const { position, controls, ended } = $derived(props);

  const hasGrid = $derived(position.game.squares.length > 0);
  const rows = $derived(ended ? [] : listedMoves(position, Infinity));
</script>

{#if hasGrid}<AnyGrid {...props} />{:else}<Drawing {position} />{/if}
{#if controls && (rows.length > 0 || !hasGrid)}
  <MoveButtons {rows} {controls} roomy={!hasGrid} />
{/if}
