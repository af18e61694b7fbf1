<script lang="ts">
  import { useApp } from '../app.svelte.js';
  import type { ImportSource } from '../importing.js';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';

  const app = useApp();

  const EXAMPLE = '[Game "tictactoe"]\n1. b2 a2';

  let picker: HTMLInputElement;
  let text = $state('');
  let problem = $state<string | null>(null);
  let reading = $state(false);

  async function take(source: ImportSource): Promise<void> {
    reading = true;
    problem = await (await import('../take-import.js')).takeImport(app, source);
    reading = false;
  }

  async function pick(): Promise<void> {
    const files = [...(picker.files ?? [])];
    // Otherwise the same file, once mended, could not be picked again.
    picker.value = '';
    if (files.length > 0) await take(files);
  }
</script>

<Dialog title="Import" onclose={() => (app.dialog = null)} onsubmit={() => take(text)}>
  <button type="button" class="picker" onclick={() => picker.click()}>
    <Icon name="open" />
    <b>{reading ? 'Reading…' : 'Choose an .inarow file'}</b>
    <span class="muted">or drop one on any page</span>
  </button>
  <!-- No `accept`: iOS greys out every file when it does not know the extension. -->
  <input type="file" multiple hidden bind:this={picker} onchange={pick} />
  <label class="field">
    <span class="caption">Or paste a record or a link</span>
    <textarea
      class="input"
      rows="4"
      spellcheck="false"
      autocapitalize="off"
      placeholder={EXAMPLE}
      bind:value={text}></textarea>
  </label>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}

  {#snippet footer()}
    <button type="button" class="button" onclick={() => (app.dialog = null)}>Cancel</button>
    <button class="button primary" disabled={reading || text.trim() === ''}>Open</button>
  {/snippet}
</Dialog>

<style>
  .picker {
    display: grid;
    justify-items: center;
    padding: var(--s4);
    border: 2px dashed var(--edge);
    border-radius: var(--round);
  }
  .picker:hover {
    background: var(--page);
  }
</style>
