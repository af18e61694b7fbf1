<!-- @component A note's sign, on the button of a move. `--side` is that button's shorter side. -->
<script lang="ts">
  import type { Note } from './board.js';

  let { note, aside = note.aside }: { note: Note; aside?: boolean | undefined } = $props();
</script>

<span class={{ aside, long: note.sign.length > 2 }} data-tone={note.tone} data-sign={note.sign}
></span>

<style>
  span {
    --size: max(min(0.86 * var(--side), 1.875rem), min(0.56 * var(--side), 4.5rem));
    position: absolute;
    inset: 0;
    z-index: 1;
    display: grid;
    place-content: center;
    width: var(--size);
    height: var(--size);
    margin: auto;
    border-radius: 50%;
    background: var(--tone);
    color: var(--on-tone);
    box-shadow: 0 0 0 1px rgb(0 0 0 / 0.25);
    font: 750 calc(0.52 * var(--size)) / 1 var(--font);
    letter-spacing: -0.03em;
    pointer-events: none;
  }
  span::after {
    content: attr(data-sign);
  }
  .long {
    font-size: calc(0.42 * var(--size));
  }
  .aside {
    --size: clamp(1.125rem, 0.42 * var(--side), 3rem);
    inset: 0 0 auto auto;
    translate: 12% -12%;
  }
  [data-tone='faint'] {
    box-shadow: none;
    font-weight: 600;
  }
  [data-tone='best'] {
    box-shadow: 0 0 0 max(1.5px, 0.05 * var(--size)) var(--chalk);
  }
</style>
