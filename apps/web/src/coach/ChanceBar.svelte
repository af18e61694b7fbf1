<!-- @component Who is ahead, as a bar and in words. The mark of the seat to move has a ring. -->
<script lang="ts">
  import type { ExplorerState } from '@inarow/session/coach';
  import Token from '../game/Token.svelte';
  import { colourOf, spoken } from './voice.js';

  let { analysis }: { analysis: ExplorerState } = $props();
  const { round, position, chances, text, effort } = $derived(analysis);
</script>

{#snippet token(seat: number)}
  <span class={{ moving: seat === position.turn }}>
    <Token {position} looks={round.seats} {seat} />
  </span>
{/snippet}

<div class="chances">
  {@render token(1)}
  <div>
    <p>{position.outcome ? text : spoken(text, round)}</p>
    <div class="bar" aria-hidden="true">
      {#each chances as chance, at (at)}
        <i data-colour={colourOf(round, at + 1)} style:width="{chance * 100}%"></i>
      {/each}
    </div>
    <p class="effort">{effort}</p>
  </div>
  {#each round.seats.slice(1).keys() as at (at)}
    {@render token(at + 2)}
  {/each}
</div>

<style>
  .chances {
    display: flex;
    gap: 0.375rem;
    align-items: center;
    --token: min(2rem, 7vmin);
    min-height: 2.75rem;
    padding: 0.125rem 0.375rem;
    border-radius: var(--round);
    background: var(--slate-lit);
    color: var(--chalk);
    forced-color-adjust: none;
  }
  .chances > div {
    flex: 1;
    min-width: 0;
  }
  p {
    font-size: 0.875rem;
    font-weight: 700;
    line-height: 1.25;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .moving {
    border-radius: 28%;
    box-shadow: 0 0 0 2px var(--chalk);
  }
  .effort {
    min-height: 1lh;
    font-size: 0.6875rem;
    font-weight: 500;
  }
  .bar {
    display: flex;
    height: 0.5rem;
    overflow: hidden;
    border-radius: 1rem;
  }
  i {
    background: var(--ink);
    transition: width var(--calm);
  }
  @media (min-aspect-ratio: 6/5) and (min-width: 56rem) and (min-height: 36rem) {
    .chances {
      --token: 2.25rem;
      gap: var(--s2);
      min-height: 3.75rem;
      padding-inline: var(--s3);
      border-radius: 1rem;
    }
    p {
      font-size: 1rem;
    }
  }
</style>
