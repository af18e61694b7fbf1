<script lang="ts">
  import type { Result } from '@inarow/engine';
  import type { Match } from '@inarow/session';
  import { useApp } from '../app.svelte.js';
  import { readFiles, readPasted } from '../importing.js';
  import { sentence } from '../sentence.js';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';

  const app = useApp();

  let picker: HTMLInputElement;
  let text = $state('');
  let problem = $state('');

  function take(read: Result<Match[]>): void {
    if (read.ok) void app.take(read.value);
    else problem = sentence(`That cannot be imported: ${read.error.message}`);
  }

  async function pick(): Promise<void> {
    const files = [...(picker.files ?? [])];
    // Otherwise the same file, once mended, could not be picked again.
    picker.value = '';
    if (files.length > 0) take(await readFiles(files));
  }
</script>

<Dialog title="Import" onclose={() => (app.dialog = null)} onsubmit={() => take(readPasted(text))}>
  <button type="button" class="picker" onclick={() => picker.click()}>
    <Icon name="open" />
    <b>Choose an .inarow file</b>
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
      placeholder={'[Game "tictactoe"]\n1. b2 a2'}
      bind:value={text}></textarea>
  </label>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}

  {#snippet footer()}
    <button type="button" class="button" onclick={() => (app.dialog = null)}>Cancel</button>
    <button class="button primary" disabled={text.trim() === ''}>Open</button>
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
