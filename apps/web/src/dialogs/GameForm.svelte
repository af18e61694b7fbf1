<!-- @component A dialog whose form has the game in one half and its players in the other. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useApp } from '../app.svelte.js';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    title: string;
    /** The label of the button that submits it. */
    action: string;
    isValid: boolean;
    /** Why the last submission failed. */
    failure?: string | null;
    onsubmit: () => void;
    game: Snippet;
    players: Snippet;
    /** Short fields, which stand side by side. */
    terms: Snippet;
  }

  let { title, action, isValid, failure, onsubmit, game, players, terms }: Props = $props();
  const app = useApp();

  let form: HTMLElement;
  const close = (): void => void (app.dialog = null);

  function submit(): void {
    if (isValid) return onsubmit();
    form.querySelector('.problem:not(:empty)')?.scrollIntoView({ block: 'center' });
    form.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }
</script>

<Dialog {title} wide onclose={close} onsubmit={submit}>
  <div class="form" bind:this={form}>
    <div class="half">{@render game()}</div>
    <div class="half players">
      {@render players()}
      <div class="terms">{@render terms()}</div>
    </div>
  </div>

  {#snippet footer()}
    {#if failure}<p class="problem" role="alert">{failure}</p>{/if}
    <button type="button" class="button" onclick={close}>Cancel</button>
    <button class="button primary">{action}</button>
  {/snippet}
</Dialog>

<style>
  .form,
  .half {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s4);
    align-content: start;
  }
  .players {
    gap: var(--s3);
  }
  .players :global(h3) {
    margin-bottom: calc(-1 * var(--s1));
    font-family: inherit;
    letter-spacing: 0;
  }
  .terms {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(8rem, 40%)), 1fr));
    gap: var(--s1) var(--s2);
  }
  p {
    flex: 1 1 16rem;
    min-width: 0;
    line-height: 1.25;
  }
  .primary {
    min-width: min(9rem, 45%);
  }
  @media (min-width: 48rem) {
    .form {
      grid-template-columns: repeat(auto-fit, minmax(min(100%, max(19rem, 40%)), 1fr));
      gap: var(--s6);
    }
  }
</style>
