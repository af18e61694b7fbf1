<!-- @component The link of a match or a tournament, with the ways to pass it on. -->
<script lang="ts">
  import { isLoopback } from '@inarow/session/remote';
  import { copyField, copyNews } from '../platform/clipboard.js';
  import Icon from '../ui/Icon.svelte';
  import QrCode from './QrCode.svelte';

  /** `purpose` says what someone can do with the link. */
  let { link, purpose, of = 'match' }: { link: string; purpose: string; of?: string } = $props();

  let field: HTMLInputElement;
  let outcome = $state('');

  async function copy(): Promise<void> {
    outcome = copyNews('link', await copyField(field));
  }

  async function share(): Promise<void> {
    try {
      await navigator.share({ title: 'inarow', url: link });
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!wasCancelled) outcome = 'The browser would not share the link. Copy it instead.';
    }
  }
</script>

<div class="link">
  <div class="words">
    <label class="field">
      <span class="caption">Link to this {of}</span>
      <input class="input" readonly value={link} bind:this={field} onfocus={() => field.select()} />
    </label>
    <div class="buttons">
      <button type="button" class="button primary" onclick={copy}>
        <Icon name="copy" />Copy link
      </button>
      {#if 'share' in navigator}
        <button type="button" class="button" onclick={share}>
          <Icon name="share" />Share link
        </button>
      {/if}
    </div>
    <p class="muted" aria-live="polite">{outcome || purpose}</p>
    {#if isLoopback(link)}
      <p>
        This link works only on this computer. For other devices, start the server with
        <code>inarow serve --lan</code>.
      </p>
    {/if}
  </div>
  <QrCode text={link} />
</div>

<style>
  .link {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s3) var(--s4);
    align-items: start;
    justify-content: center;
  }
  .link > :global(svg) {
    width: min(100%, 11rem);
  }
  .words {
    display: grid;
    flex: 1 1 13rem;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s2);
  }
  .button {
    flex: 1 1 auto;
    padding-inline: var(--s3);
  }
  p {
    font-size: var(--text-s);
    line-height: 1.35;
  }
  code {
    display: inline-block;
  }
  [aria-live] {
    min-height: 2lh;
  }
</style>
