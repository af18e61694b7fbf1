<script lang="ts">
  import {
    fileNameOf,
    hasOtherFormats,
    linkTo,
    writeMatch,
    type Match,
    type Round,
  } from '@inarow/session';
  import type { Snippet } from 'svelte';
  import { useApp } from '../app.svelte.js';
  import { loadFiles } from '../files/load-files.js';
  import { copyField, copyNews } from '../platform/clipboard.js';
  import { download } from '../platform/download.js';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    match: Match;
    round: Round;
    /** Takes the place of the link to the position. */
    link?: Snippet | undefined;
    onclose: () => void;
  }

  let { match, round, link, onclose }: Props = $props();
  const app = useApp();

  let linkField = $state<HTMLInputElement>();
  let recordField = $state<HTMLTextAreaElement>();
  let outcome = $state('');
  const address = $derived(new URL(linkTo(round), location.href).href);
  const record = $derived(writeMatch(match));

  async function copy(field: HTMLInputElement | HTMLTextAreaElement, what: string): Promise<void> {
    outcome = copyNews(what, await copyField(field));
  }

  async function exportAs(format: 'sgf' | 'psq'): Promise<void> {
    const file = (await loadFiles(app))?.exportAs(format, match, round);
    // The dialog would cover the notice.
    if (!file) return onclose();
    download(file.name, file.text);
    outcome = `Exported ${file.name}. ${file.warning ?? ''}`;
  }

  const selectAll = ({ currentTarget }: { currentTarget: { select(): void } }): void =>
    currentTarget.select();
</script>

<Dialog title="Share" {onclose}>
  {#if link}{@render link()}{:else}
    <div class="link">
      <label class="field">
        <span class="caption">Link to this position</span>
        <input class="input" readonly value={address} bind:this={linkField} onfocus={selectAll} />
      </label>
      <button type="button" class="button primary" onclick={() => copy(linkField!, 'link')}>
        <Icon name="copy" />Copy link
      </button>
    </div>{/if}
  <label class="field">
    <span class="caption">Record of the whole game</span>
    <textarea
      class="input"
      readonly
      rows="5"
      value={record}
      bind:this={recordField}
      onfocus={selectAll}></textarea>
  </label>
  <div class="buttons">
    <button type="button" class="button" onclick={() => download(fileNameOf(match), record)}>
      <Icon name="download" />Export file
    </button>
    <button type="button" class="button" onclick={() => copy(recordField!, 'record')}>
      <Icon name="copy" />Copy record
    </button>
    {#if hasOtherFormats(round.position.game)}
      <button type="button" class="button" onclick={() => exportAs('sgf')}>
        <Icon name="download" />Export SGF
      </button>
      <button type="button" class="button" onclick={() => exportAs('psq')}>
        <Icon name="download" />Export .psq
      </button>
    {/if}
  </div>
  <p class="muted" aria-live="polite">{outcome || 'The terminal app opens the same files.'}</p>
</Dialog>

<style>
  .link {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s2);
    align-items: end;
  }
  .link .field {
    flex: 1 1 8rem;
  }
  p {
    font-size: var(--text-m);
  }
</style>
