<script lang="ts">
  import { plural } from '@inarow/session';
  import { IMPORT_QUESTIONS } from '@inarow/session/files';
  import { onDestroy } from 'svelte';
  import { useApp } from '../app.svelte.js';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import { importForm as form } from './import-form.svelte.js';

  const app = useApp();

  const EXAMPLE = '[Game "tictactoe"]\n1. b2 a2';

  let picker: HTMLInputElement;
  const waiting = $derived(
    form.files.length > 1 ? plural(form.files.length, 'file') : form.files[0]?.name,
  );
  onDestroy(() => form.clear());

  async function pick(): Promise<void> {
    const files = [...(picker.files ?? [])];
    // Otherwise the same file, once mended, could not be picked again.
    picker.value = '';
    if (files.length > 0) await form.take(app, files);
  }

  /** On a phone, the message and its choices may lie below the fold once the dialog has opened. */
  function reveal(message: HTMLElement): void {
    requestAnimationFrame(() => message.scrollIntoView({ block: 'start' }));
  }
</script>

<Dialog
  title="Import"
  onclose={() => (app.dialog = null)}
  onsubmit={() => form.take(app, waiting ? form.files : form.text)}
>
  <button type="button" class="picker" onclick={() => picker.click()}>
    <Icon name="open" />
    <b>{form.isReading ? 'Reading…' : (waiting ?? 'Choose an .inarow, SGF or other file')}</b>
    <span class="muted">{waiting ? 'Press to choose another' : 'or drop one on any page'}</span>
  </button>
  <!-- No `accept`: iOS greys out every file when it does not know the extension. -->
  <input type="file" multiple hidden bind:this={picker} onchange={pick} />
  <label class="field">
    <span class="caption">Or paste a record, moves or a link</span>
    <textarea
      class="input"
      rows="3"
      spellcheck="false"
      autocapitalize="off"
      placeholder={EXAMPLE}
      bind:value={form.text}
      oninput={() => (form.files = [])}></textarea>
  </label>
  {#key form.problem}
    {#if form.problem}<p class="problem" role="alert" {@attach reveal}>
        {form.problem.message}
      </p>{/if}
  {/key}
  <details bind:open={form.showsChoices}>
    <summary>What the file leaves open</summary>
    {#each IMPORT_QUESTIONS as { option, label, answers } (option)}
      <label class="choice">
        <span class="caption">{label}</span>
        <select
          class="input"
          aria-invalid={form.problem?.settledBy.includes(option) && !form.choices[option]}
          value={form.choices[option] ?? ''}
          onchange={({ currentTarget }) =>
            (form.choices = { ...form.choices, [option]: currentTarget.value || undefined })}
        >
          {#each answers as answer (answer.value)}
            <option value={answer.value ?? ''}>{answer.label}</option>
          {/each}
        </select>
      </label>
    {/each}
  </details>

  {#snippet footer()}
    <button type="button" class="button" onclick={() => (app.dialog = null)}>Cancel</button>
    <button
      class="button primary"
      disabled={form.isReading || (!waiting && form.text.trim() === '')}
    >
      Open
    </button>
  {/snippet}
</Dialog>

<style>
  .picker {
    display: grid;
    justify-items: center;
    padding: var(--s4);
    border: 2px dashed var(--edge);
    border-radius: var(--round);
    overflow-wrap: anywhere;
  }
  .picker:hover {
    background: var(--page);
  }
  summary {
    min-height: var(--touch);
    align-content: center;
    font-weight: 650;
    cursor: pointer;
  }
  .choice {
    display: grid;
    grid-template-columns: minmax(4.5rem, auto) minmax(0, 1fr);
    gap: var(--s2);
    align-items: center;
    margin-top: var(--s2);
  }
</style>
