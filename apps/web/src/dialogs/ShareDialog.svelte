<script lang="ts">
  import { fileNameOf, linkTo, writeMatch, type Match, type Round } from '@inarow/session';
  import { download } from '../platform/download.js';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';

  let { match, round, onclose }: { match: Match; round: Round; onclose: () => void } = $props();

  let outcome = $state('');
  const link = $derived(new URL(linkTo(round), location.href).href);
  const record = $derived(writeMatch(match));

  async function copy(text: string, what: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      outcome = `The ${what} is copied.`;
    } catch {
      outcome = `The browser would not copy the ${what}. Select it and copy it by hand.`;
    }
  }

  const selectAll = ({ currentTarget }: { currentTarget: { select(): void } }): void =>
    currentTarget.select();
</script>

<Dialog title="Share" {onclose}>
  <div class="link">
    <label class="field">
      <span class="caption">Link to this position</span>
      <input class="input" readonly value={link} onfocus={selectAll} />
    </label>
    <button type="button" class="button primary" onclick={() => copy(link, 'link')}>
      <Icon name="copy" />Copy link
    </button>
  </div>
  <label class="field">
    <span class="caption">Record of the whole game</span>
    <textarea class="input" readonly rows="5" value={record} onfocus={selectAll}></textarea>
  </label>
  <div class="buttons">
    <button type="button" class="button" onclick={() => download(fileNameOf(match), record)}>
      <Icon name="download" />Export file
    </button>
    <button type="button" class="button" onclick={() => copy(record, 'record')}>
      <Icon name="copy" />Copy record
    </button>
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
