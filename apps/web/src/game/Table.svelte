<!--
@component The frame of every page with a board to use. Each part has a fixed size, so that the
board stays where it is whatever the others come to say.
-->
<script lang="ts">
  import type { Game } from '@inarow/engine';
  import type { Snippet } from 'svelte';
  import { BOARDS } from '../boards/registry.js';

  interface Props {
    /** Above the board on a phone, and at the top of the side panel elsewhere. */
    top: Snippet;
    board: Snippet;
    bottom: Snippet;
    game: Game;
  }

  let { top, board, bottom, game }: Props = $props();
  const { broad } = $derived(BOARDS[game.name]!);
</script>

<div class={['table', { broad }]}>
  <div class="top">{@render top()}</div>
  <div class="board">{@render board()}</div>
  <div class="bottom">{@render bottom()}</div>
</div>

<style>
  .table {
    --height: calc(100dvh - var(--header) - env(safe-area-inset-bottom));
    display: grid;
    grid-template: 'top' auto 'board' minmax(15rem, 1fr) 'bottom' auto / minmax(0, 1fr);
    gap: 0.375rem;
    height: var(--height);
    padding: 0 var(--s2) var(--s1);
  }
  .top,
  .bottom {
    display: flex;
    flex-direction: column;
    gap: var(--s1);
    min-height: 0;
  }
  .board {
    grid-area: board;
    min-height: 0;
  }

  @media (min-aspect-ratio: 6/5) and (min-width: 35rem) {
    .table {
      --side: calc(var(--height) - var(--s2));
      grid-template:
        'board top' auto 'board bottom' minmax(0, 1fr)
        / minmax(0, var(--side)) clamp(17rem, 46vw, 22rem);
      column-gap: var(--s3);
      justify-content: center;
      padding-bottom: var(--s2);
    }
    .broad {
      --side: calc(var(--height) * 1.55);
    }
  }

  @media (min-aspect-ratio: 6/5) and (min-width: 56rem) and (min-height: 36rem) {
    .table {
      --panel: 21.5rem;
      --side: min(var(--height) - 2.5rem, 100vw - var(--panel) - 4.5rem);
      --tall: var(--side);
      grid-template:
        'board top' auto 'board bottom' minmax(0, 1fr)
        / var(--side) var(--panel);
      gap: var(--s3) var(--s5);
      padding: max(var(--s2), (var(--height) - max(var(--tall), 34rem)) / 2 - var(--s3)) 0;
      padding-bottom: max(var(--s2), (var(--height) - max(var(--tall), 34rem)) / 2 + var(--s3));
    }
    .broad {
      --side: min((var(--height) - 2.5rem) * 1.573, 100vw - var(--panel) - 4.5rem);
      --tall: calc(var(--side) / 1.573);
    }
    .top,
    .bottom {
      gap: var(--s3);
    }
  }
</style>
