<!-- @component A modal dialog, open for as long as it is mounted. On a phone it is a sheet. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    wide?: boolean;
    onclose: () => void;
    onsubmit?: () => void;
    children: Snippet;
    footer?: Snippet;
  }

  let { title, wide = false, onclose, onsubmit, children, footer }: Props = $props();
  const id = $props.id();

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      if (opener instanceof HTMLElement) opener.focus();
    };
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsubmit?.();
  }
</script>

<dialog class={{ wide }} aria-labelledby={id} {onclose} {@attach open}>
  <form novalidate onsubmit={submit}>
    <div class="head">
      <h2 {id}>{title}</h2>
      <IconButton icon="close" label="Close" onclick={onclose} />
    </div>
    <div class="body">{@render children()}</div>
    {#if footer}<div class="foot">{@render footer()}</div>{/if}
  </form>
</dialog>

<style>
  dialog {
    width: 30rem;
    max-width: 100%;
    max-height: none;
    /* Held at the top, so that a form that grows does not move under the pointer. */
    margin: clamp(var(--s3), 10dvh, 8rem) auto auto;
    padding: 0;
    overflow: hidden;
    border: 1px solid var(--rule);
    border-radius: var(--round-l);
    background: var(--card);
    color: inherit;
    box-shadow: var(--lift);
    animation: rise var(--calm) var(--ease);
  }
  .wide {
    width: 56rem;
  }
  dialog::backdrop {
    background: rgb(5 18 21 / 0.62);
  }
  form {
    display: flex;
    flex-direction: column;
    --side: var(--s5);
    max-height: calc(90dvh - var(--s5));
    overflow-y: auto;
  }
  .head,
  .foot {
    display: flex;
    gap: var(--s2);
    align-items: center;
    padding: var(--s3) var(--s3) var(--s2) var(--side);
  }
  .head {
    justify-content: space-between;
  }
  h2 {
    min-width: 0;
  }
  .foot {
    flex-wrap: wrap;
    justify-content: end;
    padding: var(--s3) var(--side) max(var(--s3), env(safe-area-inset-bottom));
    border-top: 1px solid var(--rule);
  }
  .body {
    position: relative;
    /* With large text on a low screen, the title and the buttons scroll away to leave this much. */
    min-height: min(5rem, 60dvh);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s4);
    padding: var(--s1) var(--side) var(--s5);
    overflow-y: auto;
    overscroll-behavior: contain;
  }
  @media (max-width: 36rem) {
    dialog,
    .wide {
      width: 100%;
      margin-block: auto 0;
      border-width: 1px 0 0;
      border-radius: var(--round-l) var(--round-l) 0 0;
    }
    form {
      --side: var(--s4);
      max-height: calc(100dvh - var(--s5));
    }
  }
</style>
