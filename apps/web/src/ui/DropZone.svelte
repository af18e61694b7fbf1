<!-- @component Takes games that are dropped or pasted anywhere on the page. -->
<script lang="ts">
  import { useApp } from '../app.svelte.js';
  import type { ImportSource } from '../files/importing.js';
  import { loadFiles } from '../files/load-files.js';

  const app = useApp();
  let dragging = $state(false);

  const hasFiles = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes('Files');

  async function take(source: ImportSource): Promise<void> {
    await (await loadFiles(app))?.takeDropped(app, source);
  }

  function hover(event: DragEvent): void {
    dragging = hasFiles(event);
    if (dragging) event.preventDefault();
  }

  async function drop(event: DragEvent): Promise<void> {
    dragging = false;
    if (!hasFiles(event)) return;
    event.preventDefault();
    await take([...event.dataTransfer!.files]);
  }

  async function paste({ target, clipboardData }: ClipboardEvent): Promise<void> {
    const inForm = target instanceof Element && target.closest('input, textarea');
    if (!clipboardData || inForm || app.dialog === 'setup' || app.dialog === 'invite') return;
    const text = clipboardData.getData('text/plain');
    if (clipboardData.files.length > 0) await take([...clipboardData.files]);
    else if (text.trim() !== '') await take(text);
  }
</script>

<svelte:window
  ondragover={hover}
  ondragleave={({ relatedTarget }) => (dragging &&= relatedTarget !== null)}
  ondrop={drop}
  onpaste={paste}
/>

{#if dragging}<div aria-hidden="true">Drop a game file to open it</div>{/if}

<style>
  div {
    position: fixed;
    inset: var(--s3);
    z-index: 3;
    display: grid;
    place-content: center;
    border: 3px dashed var(--accent);
    border-radius: var(--round-l);
    background: color-mix(in srgb, var(--slate) 92%, transparent);
    color: var(--chalk);
    font: 700 1.5rem var(--display);
    pointer-events: none;
  }
</style>
