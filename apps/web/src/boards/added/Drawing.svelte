<!-- @component What a game with no grid draws of itself in text, or else its last move. -->
<script lang="ts">
  import type { Position } from '@inarow/engine';
  import { firstOf } from '@inarow/engine/internal';
  import { gameTitle, pictureLines } from '@inarow/session';
  import Surface from '../Surface.svelte';

  let { position }: { position: Position } = $props();

  const [LETTER, LINE, MARGIN] = [60, 130, 90];
  const FEWEST_COLUMNS = 14;
  const FEWEST_LINES = 3;

  function linesOf(at: Position): string[] {
    const drawn = pictureLines(at);
    if (drawn.length > 0) return drawn;
    return [gameTitle(at.game), ...(at.lastMove ? [`Last move: ${at.lastMove}`] : [])];
  }

  const lines = $derived(linesOf(position));
  /** A drawing that shrinks in play keeps the scale of the start. */
  const pictures = $derived([lines, linesOf(firstOf(position))]);
  const columns = $derived(
    Math.max(FEWEST_COLUMNS, ...pictures.flat().map(({ length }) => length)),
  );
  const count = $derived(Math.max(FEWEST_LINES, ...pictures.map(({ length }) => length)));
  const size = $derived({
    width: columns * LETTER + 2 * MARGIN,
    height: count * LINE + 2 * MARGIN,
  });
</script>

<Surface {size}>
  <rect {...size} rx={MARGIN / 2} />
  {#each lines as line, at (at)}
    <text x={MARGIN} y={MARGIN + (at + 0.5) * LINE} dy="0.35em">{line}</text>
  {/each}
  {#snippet buttons()}<pre class="unseen">{lines.join('\n')}</pre>{/snippet}
</Surface>

<style>
  rect {
    fill: var(--slate);
  }
  text {
    fill: var(--chalk);
    font:
      600 100px ui-monospace,
      monospace;
    white-space: pre;
  }
</style>
