<!-- @component A drawing as large as fits the room that is left, with buttons laid over it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Size } from './board.js';

  interface Props {
    size: Size;
    /** Whether the board is of wood, on which faint notes are written in dark ink. */
    wooden?: boolean;
    /** Whether it keeps to the bottom of its room, next to a panel that belongs to it. */
    low?: boolean;
    /** Tells the size of its room. */
    room?: DOMRectReadOnly | undefined;
    children: Snippet;
    buttons?: Snippet;
  }

  let {
    size,
    wooden = false,
    low = false,
    room = $bindable(),
    children,
    buttons,
  }: Props = $props();

  /** The styles work this out too, but then restyle every square whenever any text on the page changes. */
  const unit = $derived(
    room && `${Math.min(room.width / size.width, room.height / size.height)}px`,
  );
</script>

<div class={['room', { low }]} bind:contentRect={room}>
  <div
    class={['surface', { wooden }]}
    style:--width={size.width}
    style:--height={size.height}
    style:--unit={unit}
  >
    <svg viewBox="0 0 {size.width} {size.height}" aria-hidden="true">{@render children()}</svg>
    {@render buttons?.()}
  </div>
</div>

<style>
  .room {
    display: grid;
    flex: 1 0 0px;
    place-content: center;
    min-height: var(--least-board, 0);
    container-type: size;
  }
  .low {
    align-content: end;
  }
  .surface {
    /* One unit of the drawing, as a CSS length. */
    --unit: min(100cqw / var(--width), 100cqh / var(--height));
    position: relative;
    width: calc(var(--width) * var(--unit));
    height: calc(var(--height) * var(--unit));
    user-select: none;
    forced-color-adjust: none;
  }
  .wooden {
    --ground: color-mix(in srgb, var(--wood) 85%, transparent);
    --on-ground: var(--wood-line);
  }
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
</style>
