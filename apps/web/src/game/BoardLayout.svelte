<!--
@component The layout of every page with a board to use. Words that come and go stand below or beside
the board, so that they can take the room they need without moving it. What does not fit scrolls.
-->
<script lang="ts">
  import type { Game } from '@inarow/engine';
  import type { Snippet } from 'svelte';
  import { BOARDS } from '../boards/registry.js';

  interface Props {
    game: Game;
    /** Above the board on an upright screen, so its height must not change during play. */
    top: Snippet;
    board: Snippet;
    /** The status, or what the coach says. It may be of any length. */
    message: Snippet;
    bottom: Snippet;
    /** The usual height of `message` and `bottom` together on an upright screen, in rem. */
    below?: number | undefined;
    /** Whether the panel beside the board takes what room a wide screen has left. */
    roomy?: boolean;
  }

  let { game, top, board, message, bottom, below = 9.5, roomy = false }: Props = $props();
  const { broad } = $derived(BOARDS[game.name]!);
</script>

<div
  class={['layout', { broad, roomy }]}
  style:--usual-below="{below}rem"
  style:--columns={game.squares[0]?.length ?? 1}
>
  <div class="upper">
    <div class="top">{@render top()}</div>
    <div class="board">{@render board()}</div>
  </div>
  <div class="message">{@render message()}</div>
  <div class="bottom">{@render bottom()}</div>
</div>

<style>
  .layout {
    --height: calc(100dvh - var(--header) - var(--notices) - env(safe-area-inset-bottom));
    /* The page scrolls before the board gets smaller than this. */
    --least-board: min(
      100vw - 2 * var(--s2),
      var(--height) - var(--s2),
      max(11.5rem, min(var(--columns) * 1.75rem, 16rem), var(--columns) * 0.95rem)
    );
    --below: var(--usual-below);
    /* A tall screen has more height than a square board can use, and the message gets some. */
    --spare: clamp(0rem, var(--height) - 100vw - var(--below) - 5rem, 3rem);
    display: grid;
    grid-template: auto 1fr auto / minmax(0, 1fr);
    gap: var(--s1);
    min-height: var(--height);
    padding: 0 var(--s2) var(--s1);
  }
  /* No stone is placed while a colour is chosen, so the board can give way to the buttons. */
  .layout:has(:global(.choices)) {
    --below: calc(var(--usual-below) + 4rem);
  }
  .broad {
    --least-board: min(58vw, var(--height) * 0.45, 12.25rem);
    --spare: 0rem;
  }
  .upper,
  .top,
  .board,
  .message,
  .bottom {
    display: flex;
    flex-direction: column;
    gap: var(--s1);
  }
  .upper {
    min-height: calc(var(--height) - var(--below) - var(--spare) - 3 * var(--s1));
  }
  .board {
    flex: 1 0 auto;
  }

  @media (min-aspect-ratio: 6/5) and (min-width: 28rem) {
    .layout {
      --least-board: 6rem;
      --panel: min(max(13rem, 44vw), 22rem, 50vw);
      --side: calc(var(--height) - var(--s2));
      --tall: calc(var(--height) - var(--s1));
      /* The message comes first, so that long names cannot push it off a low screen. */
      grid-template:
        'board message' auto 'board top' auto 'board bottom' 1fr
        / minmax(0, var(--side)) var(--panel);
      column-gap: var(--s2);
      justify-content: center;
    }
    .broad {
      --side: calc(var(--height) * 1.4);
    }
    .upper {
      display: contents;
    }
    .board {
      position: sticky;
      top: var(--s1);
      grid-area: board;
      align-self: start;
      min-height: var(--tall);
    }
    .top {
      grid-area: top;
    }
    .message {
      grid-area: message;
    }
    .bottom {
      grid-area: bottom;
    }
  }

  @media (min-aspect-ratio: 6/5) and (min-width: 56rem) and (min-height: 36rem) {
    .layout {
      --panel: min(21.5rem, 45vw);
      --room: calc(100vw - var(--panel) - 4.5rem);
      --side: min(var(--height) - 2.5rem, var(--room));
      --tall: var(--side);
      grid-template:
        'board top' auto 'board message' auto 'board bottom' 1fr
        / var(--side) var(--panel);
      gap: var(--s3) var(--s5);
      padding: max(var(--s2), (var(--height) - max(var(--tall), 45rem)) / 2) 0;
    }
    .broad {
      --side: min((var(--height) - 7.25rem) * 1.627, var(--room));
      --tall: calc(var(--side) / 1.627 + 4.75rem);
    }
    .top,
    .bottom {
      gap: var(--s2);
    }
    .roomy {
      --panel: clamp(min(24rem, 45vw), 100vw - var(--height) - 2rem, 32rem);
      row-gap: var(--s1);
    }
    .roomy.broad {
      --panel: clamp(min(24rem, 45vw), 34vw, 32rem);
    }
    .roomy .bottom {
      gap: 0.375rem;
    }
  }
</style>
