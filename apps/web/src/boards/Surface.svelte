<!-- @component A drawing as large as fits the nearest size container, with buttons laid over it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Size } from './board.js';

  interface Props {
    size: Size;
    /** Whether the board is of wood, on which faint notes are written in dark ink. */
    wooden?: boolean;
    children: Snippet;
    buttons?: Snippet;
  }

  let { size, wooden = false, children, buttons }: Props = $props();
</script>

<div class={['surface', { wooden }]} style:--width={size.width} style:--height={size.height}>
  <svg viewBox="0 0 {size.width} {size.height}" aria-hidden="true">{@render children()}</svg>
  {@render buttons?.()}
</div>

<style>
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
