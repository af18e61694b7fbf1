<!-- @component Any game's board, filling the box that it is put in. -->
<script lang="ts">
  import type { BoardProps } from './board.js';
  import { BOARDS } from './registry.js';

  const props: Omit<BoardProps, 'wide'> = $props();

  let width = $state(0);
  let height = $state(0);
  const game = $derived(props.position.game);
  const GameBoard = $derived(BOARDS[game.name]!.component);
</script>

<div class="stage" bind:clientWidth={width} bind:clientHeight={height}>
  {#key game}<GameBoard {...props} wide={width > height * 1.1} />{/key}
</div>

<style>
  .stage {
    display: grid;
    place-content: center;
    width: 100%;
    height: 100%;
    container-type: size;
  }
</style>
