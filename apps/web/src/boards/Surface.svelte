<!-- @component A drawing as large as fits the nearest size container, with buttons laid over it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Size } from './board.js';

  let { size, children, buttons }: { size: Size; children: Snippet; buttons?: Snippet } = $props();
</script>

<div class="surface" style:--width={size.width} style:--height={size.height}>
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
  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
</style>
