<!-- @component A Quarto piece seen from above and in front, standing with its base's centre on `at`. -->
<script lang="ts">
  import { attributesOf } from '@inarow/engine/internal';
  import type { Point } from '../board.js';

  interface Props {
    name: string;
    at: Point;
    scale?: number;
    fresh?: boolean;
    opacity?: number;
  }

  let { name, at, scale = 1, fresh = false, opacity = 1 }: Props = $props();

  const [size, colour, shape, top] = $derived(attributesOf(name));
  const height = $derived(size === 'tall' ? 48 : 19);
</script>

<g transform="translate({at.x} {at.y}) scale({scale})" {opacity}>
  <g class={[colour, { fresh }]}>
    {#if shape === 'round'}
      <ellipse class="shadow" cx="4" cy="2.5" rx="26" ry="12.5" />
      <path d="M-23 {-height}V0a23 11.5 0 0 0 46 0V{-height}Z" fill="url(#turned-{colour})" />
      <path class="groove" d="M-23-7a23 11.5 0 0 0 46 0" />
      <ellipse class="top" cy={-height} rx="23" ry="11.5" />
    {:else}
      <path class="shadow" d="M-27 2 3 17.5 35 2 4-12Z" />
      <path class="lit" d="M-28 {-height}V0L0 14V{-height}Z" />
      <path class="shaded" d="M28 {-height}V0L0 14V{-height}Z" />
      <path class="groove" d="M-28-7 0 7 28-7" />
      <path class="top" d="M-28 {-height}l28 14 28-14-28-14Z" />
    {/if}
    {#if top === 'hollow'}
      <ellipse cy={-height} rx="13.5" ry="6.8" fill="url(#hole-{colour})" />
    {/if}
  </g>
</g>

<style>
  .white {
    --top: #fff8e4;
    --lit: #f3e0b8;
    --shaded: #cbaa73;
    --groove: #a98650;
  }
  .black {
    --top: #7d6054;
    --lit: #46332c;
    --shaded: #221713;
    --groove: #0f0907;
  }
  .shadow {
    opacity: 0.25;
  }
  .top {
    fill: var(--top);
  }
  .lit {
    fill: var(--lit);
  }
  .shaded {
    fill: var(--shaded);
  }
  .groove {
    fill: none;
    stroke: var(--groove);
    stroke-width: 1.4;
    opacity: 0.6;
  }
  .fresh {
    animation: drop var(--calm) var(--ease);
  }
  @keyframes drop {
    from {
      opacity: 0;
      translate: 0 -26px;
    }
  }
</style>
