<!-- @component A note's sign, on the button of a move. `--side` is that button's shorter side. -->
<script lang="ts">
  import type { Mark } from '@inarow/session/coach';

  /** `foot` puts it at the foot of a piece. */
  let { note, foot = false }: { note: Mark; foot?: boolean | undefined } = $props();
</script>

<span
  class={{
    aside: note.aside || foot,
    foot,
    long: note.sign.length > 2,
    pair: note.sign.length === 2,
  }}
  data-tone={note.tone}
  data-sign={note.sign}
></span>

<style>
  span {
    --size: max(16px, min(0.86 * var(--side), 1.875rem), min(0.56 * var(--side), 4.5rem));
    position: absolute;
    inset: 0;
    z-index: 1;
    display: grid;
    place-content: center;
    width: var(--size);
    height: var(--size);
    margin: auto;
    border-radius: 28%;
    background: var(--tone);
    color: var(--on-tone);
    box-shadow: 0 0 0 1px rgb(0 0 0 / 0.25);
    font: 750 calc(0.68 * var(--size)) / 1 var(--font);
    letter-spacing: -0.02em;
    white-space: nowrap;
    pointer-events: none;
  }
  span::after {
    content: attr(data-sign);
  }
  .pair {
    font-size: max(0.56 * var(--size), min(0.72 * var(--size), 0.75rem));
  }
  .long {
    font-size: calc(0.44 * var(--size));
  }
  .aside {
    --size: clamp(10px, 0.42 * var(--side), 3rem);
    inset: 0 0 auto auto;
    /* On a small square it moves further out, or it would hide the stone. */
    --out: max(0.28 * var(--size), var(--size) - 0.42 * var(--side));
    translate: var(--out) calc(-1 * var(--out));
  }
  /* Two signs need more room than one. A row of stones may each have one, so those stay small. */
  .aside.pair:not(.foot) {
    --size: clamp(15px, 0.42 * var(--side), 3rem);
  }
  .foot {
    --size: clamp(18px, 0.36 * var(--side), 3rem);
    inset: auto 0 0 auto;
    translate: 0 15%;
  }
  [data-tone='faint'] {
    --tone: var(--ground, rgb(9 22 25 / 0.6));
    --on-tone: var(--on-ground, var(--chalk));
    box-shadow: none;
    font-weight: 500;
  }
  [data-tone='best'] {
    box-shadow: 0 0 0 max(1.5px, 0.05 * var(--size)) var(--chalk);
  }
</style>
