<!--
@component The best moves with the play expected after each. Pointing at a line shows it on the board,
and a press adds it to the tree. A phone shows the first alone until it is asked for more.
-->
<script lang="ts">
  import type { Path } from '@inarow/engine/internal';
  import type { ExplorerState, Rating } from '@inarow/session/coach';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    analysis: ExplorerState;
    onpreview: (line: Path | null) => void;
    onadd: (line: Path, isByKey: boolean) => void;
  }

  let { analysis, onpreview, onadd }: Props = $props();

  const MOST = 3;

  let isOpen = $state(false);
  let held = $state.raw<readonly Rating[]>([]);
  const { preview, searching } = $derived(analysis);
  /** The lines stand still during a preview, so that a press adds what the board shows. */
  const ratings = $derived(preview ? held : analysis.ratings.slice(0, MOST));

  function show(line: Path | null): void {
    if (line === preview) return;
    held = ratings;
    onpreview(line);
  }
</script>

<div class={['lines', { open: isOpen }]}>
  <ol role="list" aria-label="Best lines" aria-busy={searching}>
    {#each ratings as { move, line, text, grade }, rank (rank)}
      <li class={{ shown: line === preview }}>
        <button
          type="button"
          class="add"
          title="Add this line to the moves"
          data-action={move}
          onclick={({ detail }) => onadd(line, detail === 0)}
          onpointermove={({ pointerType }) => pointerType !== 'touch' && show(line)}
          onpointerleave={({ pointerType }) => pointerType !== 'touch' && show(null)}
          onfocus={({ currentTarget }) => currentTarget.matches(':focus-visible') && show(line)}
          onblur={() => line === preview && show(null)}
        >
          <span class="rating" data-tone={grade}>{text}</span>
          <span class="line"><b>{move}</b> {line.slice(1).join(' ')}</span>
        </button>
        <button
          type="button"
          class="eye"
          aria-label="Show the line from {move} on the board"
          aria-pressed={line === preview}
          data-action="show {rank}"
          onclick={() => show(line === preview ? null : line)}
        >
          <Icon name="threats" />
        </button>
      </li>
    {/each}
  </ol>
  <button
    type="button"
    class="more"
    aria-label="More lines"
    title="More lines"
    aria-expanded={isOpen}
    onclick={() => (isOpen = !isOpen)}
  >
    <Icon name="down" />
  </button>
</div>

<style>
  /* The box has a fixed height, so that nothing under it moves as lines come and go. */
  .lines {
    --row: 2.25rem;
    --rows: 1;
    display: flex;
    flex: none;
    align-items: start;
    border-radius: var(--round);
    background: var(--card);
  }
  .open {
    --rows: 3;
  }
  ol {
    flex: 1;
    min-width: 0;
    height: calc(var(--rows) * var(--row));
  }
  li {
    display: flex;
    border-radius: var(--round);
  }
  .lines:not(.open) li:not(:first-child) {
    display: none;
  }
  .shown {
    background: var(--well);
  }
  button {
    height: var(--row);
    border-radius: var(--round);
    outline-offset: -0.1875rem;
  }
  .add {
    display: flex;
    flex: 1;
    gap: var(--s2);
    align-items: center;
    min-width: 0;
    padding-inline: var(--s1);
    text-align: start;
  }
  .rating {
    flex: none;
    min-width: min(4.5rem, 25%);
    max-width: 70%;
    padding-inline: var(--s1);
    border-radius: 0.5rem;
    background: var(--tone);
    color: var(--on-tone);
    font-size: var(--text-s);
    font-weight: 700;
    line-height: 1.75;
    text-align: center;
  }
  .rating,
  .line {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .line {
    color: var(--muted);
    font-size: 0.875rem;
    word-spacing: 0.15em;
  }
  b {
    color: var(--text);
  }
  .eye,
  .more {
    display: grid;
    flex: none;
    place-items: center;
    width: min(var(--row), 12vw);
  }
  .eye[aria-pressed='true'] {
    background: var(--selected);
    color: var(--on-selected);
  }
  .open .more {
    rotate: 180deg;
  }
  @media not (any-pointer: coarse) {
    .eye {
      display: none;
    }
  }
  @media (min-aspect-ratio: 6/5) and (min-width: 56rem) and (min-height: 36rem) {
    .lines {
      --row: 2rem;
      --rows: 3;
    }
    .lines:not(.open) li:not(:first-child) {
      display: flex;
    }
    .more {
      display: none;
    }
  }
</style>
