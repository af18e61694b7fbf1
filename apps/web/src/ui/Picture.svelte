<!-- @component A square picture of a position. Without a label it is only decoration. -->
<script lang="ts">
  import type { Position } from '@inarow/engine';
  import Board from '../boards/Board.svelte';
  import type { Look } from '../boards/board.js';
  import { USUAL_LOOKS } from '../scenes.js';

  interface Props {
    position: Position;
    looks?: readonly Look[];
    label?: string;
    /** Whether the round is over, as it may be by resignation or agreement. */
    ended?: boolean;
  }

  let {
    position,
    looks = USUAL_LOOKS.slice(0, position.game.seats),
    label,
    ended,
  }: Props = $props();
</script>

<span role={label && 'img'} aria-label={label} aria-hidden={label ? undefined : true}>
  <Board {position} {looks} {ended} />
</span>

<style>
  span {
    display: flex;
    width: 100%;
    aspect-ratio: 1;
  }
</style>
