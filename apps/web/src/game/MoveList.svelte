<!-- @component The moves of a round, to click or arrow through. -->
<script lang="ts">
  import type { Position } from '@inarow/engine';
  import { moveText, turnsOf, type Round } from '@inarow/session';
  import { TONES, type MoveReport } from '@inarow/session/coach';
  import IconButton from '../ui/IconButton.svelte';
  import { onStepKey, type Step } from './step-keys.js';

  interface Props {
    round: Round;
    /** Every position of the round, from the first on. */
    history: readonly Position[];
    /** The index of the one on the board. */
    at: number;
    show: (at: number) => void;
    title?: string;
    /** How many moves to leave out at the start. */
    from?: number;
    /** A review's verdicts, by the index of the position after the move. */
    judged?: ReadonlyMap<number, MoveReport>;
  }

  let { round, history, at, show, title = 'Moves', from = 0, judged }: Props = $props();

  let list: HTMLElement;
  let width = $state(0);
  const isListed = ({ moves }: Position): boolean => moves.length > from;
  const last = $derived(history.length - 1);
  const turns = $derived(turnsOf(round).filter(({ positions }) => positions.some(isListed)));
  const numbers = $derived([...new Set(turns.map(({ number }) => number))]);

  function step(step: Step): void {
    const to = { first: from, back: at - 1, forward: at + 1, last }[step];
    if (to >= from && to <= last) show(to);
  }

  // Scrolls the list alone: `scrollIntoView` would move the page as well.
  $effect(() => {
    void [history, width];
    const current = list.querySelector<HTMLElement>(`[data-at="${at}"]`);
    if (list.contains(document.activeElement)) current?.focus({ preventScroll: true });
    const frame = requestAnimationFrame(() =>
      list.scrollTo(
        current ? current.offsetLeft - (list.clientWidth - current.offsetWidth) / 2 : 0,
        current ? current.offsetTop - list.clientHeight / 2 : 0,
      ),
    );
    return () => cancelAnimationFrame(frame);
  });
</script>

<svelte:window onkeydown={onStepKey(step)} />

<section aria-label={title}>
  <span class="end">
    <IconButton
      icon="first"
      label="First position"
      enabled={at > from}
      onclick={() => show(from)}
    />
  </span>
  <IconButton
    icon="back"
    label="Previous move"
    repeats
    enabled={at > from}
    onclick={() => show(at - 1)}
  />
  <div class="list" bind:this={list} bind:offsetWidth={width} style:--seats={round.seats.length}>
    {#each numbers as number (number)}
      <div class="row">
        <span class="number" aria-hidden="true">{number}.</span>
        {#each turns.filter((turn) => turn.number === number) as { player, positions } (player.index)}
          <span class="turn" style:grid-column={round.seats.indexOf(player) + 2}>
            {#each positions.filter(isListed) as position (position)}
              {const move = position.moves.length}
              {const verdict = $derived(judged?.get(move))}
              <button
                type="button"
                data-at={move}
                aria-label="Move {move}: {moveText(round, position)}{verdict
                  ? `, ${verdict.label}`
                  : ''}"
                aria-current={move === at}
                tabindex={move === Math.max(at, from + 1) ? 0 : -1}
                onclick={() => show(move)}
              >
                {position.lastMove}{#if verdict?.isMistake}<span data-tone={TONES[verdict.label]}>
                    {verdict.sign}
                  </span>{/if}
              </button>
            {/each}
          </span>
        {/each}
      </div>
    {:else}
      <p class="muted">No moves yet</p>
    {/each}
  </div>
  <IconButton
    icon="forward"
    label="Next move"
    repeats
    enabled={at < last}
    onclick={() => show(at + 1)}
  />
  <span class="end">
    <IconButton icon="last" label="Last position" enabled={at < last} onclick={() => show(last)} />
  </span>
</section>

<style>
  section {
    --touch: min(2.375rem, 15vw);
    display: grid;
    grid-template-columns: auto minmax(min(4.5rem, 20vw), 1fr) auto;
    border-radius: var(--round);
    background: var(--card);
  }
  .end {
    display: none;
  }
  .list {
    position: relative;
    display: flex;
    align-items: center;
    padding-inline: var(--s1);
    overflow: auto;
    contain: inline-size;
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
    scrollbar-width: none;
    /* Moves that are scrolled half out of view fade, so that `10.` is not read as `0.`. */
    mask: linear-gradient(90deg, transparent, #000 0.75rem calc(100% - 0.25rem), transparent);
  }
  .row,
  .turn {
    display: flex;
    align-items: center;
  }
  .number {
    padding-inline: var(--s2) var(--s1);
    color: var(--muted);
    font-size: var(--text-s);
  }
  button {
    min-width: 2rem;
    height: 2.125rem;
    padding-inline: 0.375rem;
    border-radius: 0.5rem;
    font-weight: 600;
    white-space: nowrap;
    outline-offset: -0.125rem;
  }
  @media (hover: hover) {
    button:hover {
      background: var(--well);
    }
  }
  button[aria-current='true'] {
    background: var(--selected);
    color: var(--on-selected);
    forced-color-adjust: none;
  }
  [data-tone] {
    margin-left: var(--s1);
    padding-inline: 0.1875rem;
    border-radius: 0.25rem;
    background: var(--tone);
    color: var(--on-tone);
    font-size: 0.75rem;
    font-weight: 800;
  }
  p {
    margin: auto;
    font-size: var(--text-s);
    line-height: 1.1;
    text-align: center;
  }

  @media (min-aspect-ratio: 6/5) and (min-width: 56rem) and (min-height: 36rem) {
    section {
      --touch: 2.75rem;
      flex: 1;
      grid-template: minmax(7.5rem, 1fr) auto / repeat(4, 1fr);
      padding: var(--s2) var(--s2) var(--s1);
      border: 1px solid var(--rule);
      border-radius: var(--round-l);
    }
    .end {
      display: grid;
    }
    .list {
      flex-direction: column;
      grid-area: 1 / 1 / 2 / -1;
      align-items: stretch;
      margin-bottom: var(--s1);
      border-bottom: 1px solid var(--rule);
      font-size: var(--text-m);
      scrollbar-width: thin;
      mask: none;
      /* A long list scrolls inside the panel and does not stretch the page. */
      contain: size;
    }
    .row {
      display: grid;
      grid-template-columns: 2.75rem repeat(var(--seats), minmax(0, 1fr));
      border-radius: 0.5rem;
    }
    .turn {
      flex-wrap: wrap;
    }
    .row:nth-child(even) {
      background: var(--page);
    }
  }
</style>
