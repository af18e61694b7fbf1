<!-- @component A button for each legal move that has no square. -->
<script lang="ts">
  import Badge from '../Badge.svelte';
  import type { Controls } from '../board.js';

  interface Props {
    rows: readonly (readonly string[])[];
    controls: Controls;
    /** Whether it takes half the board's room, however many moves are left. */
    roomy: boolean;
  }

  let { rows, controls, roomy }: Props = $props();

  let list: HTMLElement;
  let hasKeyboard = false;

  // A move's button often goes once it is played, and would take the keyboard's focus with it.
  $effect.pre(() => {
    void rows;
    hasKeyboard = Boolean(list?.querySelector(':focus-visible'));
  });
  $effect(() => {
    void rows;
    if (hasKeyboard && !list.querySelector(':focus')) list.querySelector('button')?.focus();
  });
</script>

<div class={['moves', { roomy }]} role="group" aria-label="Legal moves" bind:this={list}>
  {#each rows as moves, row (row)}
    <div class="row">
      {#each moves as move (move)}
        {const note = $derived(controls.notes?.find((each) => each.move === move && !each.aside))}
        <button
          type="button"
          class="button"
          data-move={move}
          aria-disabled={!controls.active}
          title={note?.text}
          onclick={() => controls.play(move)}
        >
          {move}{#if note}<Badge note={{ ...note, aside: true }} />{/if}
        </button>
      {/each}
    </div>
  {/each}
</div>

<style>
  .moves {
    display: grid;
    gap: var(--s1);
    align-content: start;
    max-height: 8rem;
    padding: var(--s2);
    overflow-y: auto;
  }
  .roomy {
    flex: 1 0 0px;
    min-height: 11rem;
    max-height: none;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s1);
    justify-content: center;
  }
  button {
    --side: 2.75rem;
    position: relative;
    min-width: var(--side);
  }
  @media (min-width: 56rem) {
    .roomy button {
      --side: 3.5rem;
      min-height: var(--side);
      font-size: 1.125rem;
    }
  }
</style>
