<!-- @component The moves with their variations, marks and comments, scrolled to the current one. -->
<script lang="ts">
  import type { Path } from '@inarow/engine/internal';
  import { plural } from '@inarow/session';
  import type { TreeRow } from '@inarow/session/coach';
  import { tick } from 'svelte';
  import { MARK_TONES } from './marks.js';

  interface Props {
    rows: readonly TreeRow[];
    /** The comment on the starting position. */
    intro: string;
    show: (path: Path) => void;
  }

  let { rows, intro, show }: Props = $props();

  /** Deeper variations are indented no further, or they would have no room left. */
  const DEEPEST = 8;
  /** A longer comment is shown whole only at its own move. */
  const SHORT_COMMENT = 200;

  let list: HTMLElement;
  let height = $state(0);
  const currentKey = $derived(
    rows.flatMap(({ moves }) => moves).find(({ isCurrent }) => isCurrent)?.key ?? '',
  );

  const shortened = (comment: string, isWhole: boolean): string =>
    isWhole || comment.length <= SHORT_COMMENT
      ? comment
      : `${comment.slice(0, SHORT_COMMENT).replace(/[\ud800-\udbff]$/, '')}…`;

  const currentButton = (): HTMLElement => list.querySelector('[aria-current="true"]')!;

  /** Moves the keyboard to the current move. */
  export async function focus(): Promise<void> {
    await tick();
    currentButton().focus({ preventScroll: true });
  }

  // This looks before the change, which may take away the button that has the focus.
  $effect.pre(() => {
    void rows;
    if (list?.contains(document.activeElement)) void focus();
  });

  // Scrolls the list alone: `scrollIntoView` would move the page as well.
  $effect(() => {
    void [currentKey, height];
    const { offsetTop, offsetHeight } = currentButton();
    const margin = Math.min(offsetHeight, (height - offsetHeight) / 2);
    const top = offsetTop - list.scrollTop;
    if (top < margin || top + offsetHeight > height - margin) {
      list.scrollTop = offsetTop - (height - offsetHeight) / 2;
    }
  });
</script>

<section aria-label="Moves" bind:this={list} bind:clientHeight={height}>
  {#snippet start()}
    <button
      type="button"
      class="start"
      data-path=""
      aria-label="Starting position"
      title="Starting position"
      aria-current={currentKey === ''}
      tabindex={currentKey === '' ? 0 : -1}
      onclick={() => show([])}
    >
      …
    </button>
    {#if intro}<bdi class="comment">{shortened(intro, currentKey === '')}</bdi>{/if}
  {/snippet}
  <ol role="list">
    {#each rows as { depth, moves }, at (moves[0]!.key)}
      <li
        aria-level={depth + 1}
        class={{ side: depth > 0 }}
        style:--depth={Math.min(depth, DEEPEST)}
      >
        {#if at === 0}{@render start()}{/if}
        {#each moves as { key, path, number, move, mark, comment, isCurrent, folded } (key)}
          <button
            type="button"
            data-path={key}
            aria-current={isCurrent}
            tabindex={isCurrent ? 0 : -1}
            onclick={() => show(path)}
          >
            {#if number}<span class="number">{number}</span>{/if}
            {move}{#if mark}<span data-tone={MARK_TONES[mark]}>{mark}</span>{/if}
            {#if folded > 0}
              <span class="number" title={plural(folded, 'more move')}>+{folded}</span>
            {/if}
          </button>
          {#if comment}<bdi class="comment">{shortened(comment, isCurrent)}</bdi>{/if}
        {/each}
      </li>
    {:else}
      <li>{@render start()} <span class="comment">Play on the board to add a move.</span></li>
    {/each}
  </ol>
</section>

<style>
  section {
    position: relative;
    flex: 1 0 7.5rem;
    padding: var(--s1);
    overflow-y: auto;
    /* A large tree scrolls inside the panel and does not stretch the page. */
    contain: size;
    border-radius: var(--round);
    background: var(--card);
    font-size: var(--text-m);
    font-variant-numeric: tabular-nums;
    scrollbar-width: thin;
  }
  /* One upright rule for each level of variation. */
  .side {
    --indent: min(0.875rem, 3vw);
    margin-block: 0.125rem;
    padding-left: calc(var(--depth) * var(--indent));
    background: repeating-linear-gradient(
        90deg,
        transparent 0 calc(var(--indent) - 4px),
        var(--rule) 0 calc(var(--indent) - 2px),
        transparent 0 var(--indent)
      )
      0 0 / calc(var(--depth) * var(--indent)) 100% no-repeat;
    font-size: 0.875rem;
  }
  button {
    min-width: 2rem;
    min-height: 2rem;
    padding-inline: 0.25rem;
    border-radius: 0.5rem;
    font-weight: 700;
    outline-offset: -0.125rem;
  }
  .side button {
    font-weight: 500;
  }
  .number,
  .start {
    color: var(--muted);
    font-size: var(--text-s);
    font-weight: 400;
  }
  @media (hover: hover) {
    button:hover {
      background: var(--well);
    }
  }
  button[aria-current='true'] {
    --muted: var(--on-selected);
    background: var(--selected);
    color: var(--on-selected);
    forced-color-adjust: none;
  }
  [data-tone] {
    margin-left: 0.125rem;
    padding-inline: 0.1875rem;
    border-radius: 0.25rem;
    background: var(--tone);
    color: var(--on-tone);
    font-size: 0.75rem;
    font-weight: 800;
  }
  .comment {
    padding-inline: var(--s1);
    color: var(--link);
    font-size: 0.875rem;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  span.comment {
    color: var(--muted);
  }
</style>
