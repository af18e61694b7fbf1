<!-- @component Rings round the moves that the user is asked to look at. -->
<script lang="ts">
  import { inset, type Box } from './board.js';

  let { boxes }: { boxes: readonly Box[] } = $props();
</script>

{#each boxes as box (`${box.x} ${box.y}`)}
  <rect class="pointer" {...inset(box, box.width * 0.07)} rx="14" stroke-width={box.width * 0.05} />
{/each}

<style>
  rect {
    fill: var(--chalk);
    fill-opacity: 0.14;
    stroke: var(--chalk);
    animation: beckon 800ms ease-in-out 6 alternate;
  }
  @keyframes beckon {
    to {
      opacity: 0.35;
    }
  }
</style>
