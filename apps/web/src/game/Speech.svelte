<!-- @component What a lesson or the coach has to say. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    passed?: boolean;
    /** Whether it is for a paragraph, rather than a heading and a sentence. */
    tall?: boolean;
    children: Snippet;
  }

  let { passed = false, tall = false, children }: Props = $props();

  /** When the button that brought it up has gone, the keyboard and a screen reader go on from here. */
  function takeFocus(box: HTMLElement): void {
    const isLost = document.activeElement === document.body;
    if (isLost && navigator.userActivation.hasBeenActive) box.focus({ preventScroll: true });
  }
</script>

<div role="status" class={['card', { passed, tall }]} tabindex="-1" {@attach takeFocus}>
  {@render children()}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.125rem;
    align-content: safe center;
    min-height: 4.75rem;
    padding: var(--s1) var(--s3);
    border-radius: var(--round);
    font-size: 0.875rem;
    line-height: 1.25;
    outline-offset: -0.1875rem;
  }
  div :global(b) {
    font: 700 0.9375rem/1.2 var(--display);
    letter-spacing: -0.015em;
  }
  .tall {
    min-height: 7rem;
    font-size: 0.9063rem;
    line-height: 1.3;
  }
  .passed {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 550;
  }
  @media (min-aspect-ratio: 6/5) and (min-width: 56rem) and (min-height: 36rem) {
    div {
      gap: var(--s2);
      align-content: start;
      min-height: 8.5rem;
      padding: var(--s4);
      border-radius: var(--round-l);
      font-size: 1rem;
      line-height: 1.35;
    }
    div :global(b) {
      font-size: 1.1875rem;
    }
    .tall {
      min-height: 17rem;
      padding: var(--s5);
      font-size: 1.0625rem;
      line-height: 1.45;
    }
  }
</style>
