<!-- @component The panel that says whether to place or to give. It does not shrink with the board. -->
<script lang="ts">
  import type { Position, QuartoDetails } from '@inarow/engine';
  import Badge from '../Badge.svelte';
  import type { Controls } from '../board.js';
  import { captionOf } from './caption.js';
  import Piece from './Piece.svelte';

  interface Props {
    position: Position<QuartoDetails>;
    controls: Controls;
    /** The piece that is about to be given. */
    preview: string | null;
    ended: boolean;
    /** The width of the board above it, in CSS pixels. */
    width: number;
  }

  let { position, controls, preview, ended, width }: Props = $props();

  const { active } = $derived(controls);
  const { inHand, shared } = $derived(position.details);
  const { title, detail, piece } = $derived(captionOf(position, { preview, active, ended }));
  const hasCall = $derived(position.game.options.call === 'manual' && !controls.isEditing);
  const callNote = $derived(controls.notes?.find(({ move }) => move === 'quarto'));
</script>

<div class="room" style:--width="{width}px">
  <div class={['hand', { won: shared.length > 0, 'has-call': hasCall }]}>
    {#if piece}
      <svg viewBox="0 0 58 72" aria-hidden="true">
        {#key piece}<Piece name={piece} at={{ x: 29, y: 55 }} scale={0.85} fresh={!!inHand} />{/key}
      </svg>
    {/if}
    <p><b>{title}</b> <span>{detail}</span></p>
    {#if hasCall && !ended && !position.outcome}
      <button
        type="button"
        class="button primary"
        title={callNote?.text}
        aria-disabled={!active}
        onclick={() => controls.play('quarto')}
      >
        Quarto!
        {#if callNote}<Badge note={{ ...callNote, aside: true }} />{/if}
      </button>
    {/if}
  </div>
</div>

<style>
  .room {
    width: max(var(--width), min(100%, 26rem));
    margin: var(--s1) auto 0;
    container-type: inline-size;
  }
  .hand {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s1) var(--s2);
    align-items: center;
    min-height: 3.5rem;
    padding: var(--s1) var(--s2);
    border-radius: var(--round);
    background: var(--slate);
    color: var(--chalk);
    font-size: 0.8125rem;
    line-height: 1.12;
    transition: background var(--calm);
    forced-color-adjust: none;
  }
  svg {
    width: min(2.75em, 15cqw);
    border-radius: 0.5rem;
    background: var(--felt-lit);
  }
  p {
    flex: 1 1 4rem;
    min-width: 0;
    font-weight: 550;
  }
  b {
    display: block;
    font: 700 1.2em/1.15 var(--display);
    letter-spacing: -0.02em;
  }
  button {
    --side: 2.5rem;
    position: relative;
    padding-inline: var(--s2);
    font: 800 1.2em var(--display);
  }
  .won {
    background: var(--accent);
    color: var(--on-accent);
  }
  .won b {
    transform-origin: left;
    animation: rise 450ms var(--ease);
  }
  /* Each height has room for the longest words, so that the board above keeps its size. */
  @container (max-width: 17.5rem) {
    .has-call {
      min-height: 6.25rem;
    }
    button {
      width: 100%;
    }
  }
  @container (min-width: 30rem) {
    .hand {
      gap: var(--s4);
      min-height: 4.5rem;
      padding-inline: var(--s4);
      font-size: 1.0625rem;
    }
    button {
      padding-inline: var(--s5);
    }
  }
</style>
