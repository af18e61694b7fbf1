<!-- @component What stands on a square: a seat's marker, or a piece that belongs to nobody. -->
<script lang="ts">
  import type { Game } from '@inarow/engine';
  import { colourOfPiece } from '@inarow/session';
  import { lookOf, type Look, type Point } from '../board.js';
  import Mark from '../Mark.svelte';

  interface Props {
    game: Game;
    cell: number | string;
    looks: readonly Look[];
    at?: Point;
    fresh?: boolean;
    opacity?: number;
  }

  let { game, cell, looks, ...rest }: Props = $props();

  /** A square has room for about this many letters at their usual size. */
  const LETTERS = 1.7;

  const own = $derived(lookOf(looks, cell));
  const colour = $derived(own?.colour ?? colourOfPiece(game, cell));
  const marker = $derived(own?.marker ?? String(cell));
</script>

<g class={{ plain: !colour }}>
  <Mark
    look={{ name: marker, marker, colour: colour ?? '' }}
    scale={own ? 1 : Math.min(1, LETTERS / [...marker].length)}
    {...rest}
  />
</g>

<style>
  .plain :global(.mark) {
    --pen: var(--chalk);
  }
</style>
