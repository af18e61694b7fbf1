<!-- @component Any game's board, filling the box that it is put in. -->
<script lang="ts">
  import type { BoardProps } from './board.js';
  import { BOARDS } from './registry.js';

  const props: BoardProps = $props();

  const game = $derived(props.position.game);
  const GameBoard = $derived(BOARDS[game.name]!.component);
  const controls = $derived(
    props.controls && props.ended ? { ...props.controls, active: false } : props.controls,
  );
</script>

<div>
  {#key game}<GameBoard {...props} {controls} />{/key}
</div>

<style>
  div {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
  }
</style>
