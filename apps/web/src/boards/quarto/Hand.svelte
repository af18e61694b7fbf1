<!-- @component The panel that says whether to place or to give, and shouts the win. -->
<script lang="ts">
  import type { Position, QuartoDetails } from '@inarow/engine';
  import { attributesOf, listOf } from '@inarow/engine/internal';
  import { inset, type Box } from '../board.js';
  import Piece from './Piece.svelte';
  import { footOf } from './table.js';

  interface Props {
    position: Position<QuartoDetails>;
    box: Box;
    /** The piece that is about to be given. */
    preview: string | null;
    /** Whether the words speak to the one who is to move. */
    active: boolean;
  }

  let { position, box, preview, active }: Props = $props();

  const { inHand, shared } = $derived(position.details);
  const won = $derived(shared.length > 0);
  const piece = $derived(won ? null : (inHand ?? preview));
  const stand = $derived({ ...inset(box, 4), width: 58 });
  const textX = $derived(box.x + (piece ? 72 : 16));
  const middle = $derived(box.y + box.height / 2);

  const [title, detail] = $derived.by(() => {
    if (won) return ['Quarto!', `All four are ${listOf([...new Set(shared.flat())], 'and')}`];
    if (position.outcome) return ['No Quarto', 'Every piece is placed'];
    const words = piece && attributesOf(piece).join(' · ');
    if (inHand) return [active ? 'Place this piece' : 'To be placed', words];
    if (piece) return ['Give this piece', words];
    return [active ? 'Give a piece' : 'A piece to give', 'The other player must place it'];
  });
</script>

<rect class={{ won }} {...box} rx="16" />
{#if piece}
  <rect class="stand" {...stand} rx="12" />
  {#key piece}
    <Piece
      name={piece}
      at={footOf(stand)}
      scale={Math.min(0.9, stand.height / 80)}
      fresh={!!inHand}
    />
  {/key}
{/if}
<g class={{ won }}>
  <text class="title" x={textX} y={middle - 1}>{title}</text>
  <text x={textX} y={middle + 17} font-size={box.width > 300 ? 15 : 11.5}>{detail}</text>
</g>

<style>
  rect {
    fill: var(--slate);
    transition: fill var(--calm);
  }
  rect.stand {
    fill: var(--felt-lit);
  }
  rect.won {
    fill: var(--accent);
  }
  text {
    fill: var(--chalk);
    font-weight: 550;
  }
  .title {
    font: 700 20px var(--display);
    letter-spacing: -0.02em;
  }
  .won text {
    fill: var(--on-accent);
  }
  .won .title {
    font-size: 29px;
    font-weight: 800;
    transform-box: fill-box;
    transform-origin: center;
    animation: settle 450ms var(--ease);
  }
</style>
