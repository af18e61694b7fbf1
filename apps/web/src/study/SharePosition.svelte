<!-- @component A position as a link or a picture, and its study as a file. -->
<script lang="ts">
  import type { Position } from '@inarow/engine';
  import { gameTitle, linkTo, whyNoPicture } from '@inarow/session';
  import {
    exportPicture,
    exportStudy,
    studyFormatsOf,
    type StudyFormat,
  } from '@inarow/session/files';
  import type { Study } from '@inarow/session/study';
  import { copyField, copyNews } from '../platform/clipboard.js';
  import { download } from '../platform/download.js';
  import { sentence } from '../sentence.js';
  import Dialog from '../ui/Dialog.svelte';
  import Icon from '../ui/Icon.svelte';
  import { pngOf } from './png.js';

  interface Props {
    position: Position;
    study?: Study | undefined;
    /** It can stand under the picture. */
    comment?: string;
    /** Whether the picture has move numbers to begin with. */
    isNumbered?: boolean;
    onclose: () => void;
  }

  let { position, study, comment = '', isNumbered = false, onclose }: Props = $props();

  let linkField: HTMLInputElement;
  let outcome = $state('');
  let hasNumbers = $derived(isNumbered);
  let hasComment = $state(true);
  let pictureAddress = $state<string>();

  const link = $derived(new URL(linkTo({ position }), location.href).href);
  const picture = $derived(
    exportPicture(position, {
      title: study?.name ?? gameTitle(position.game),
      caption: hasComment ? comment : '',
      isNumbered: hasNumbers,
    }),
  );

  const hasPicture = $derived(whyNoPicture(position.game) === null);

  $effect(() => {
    if (!hasPicture) return;
    const address = URL.createObjectURL(new Blob([picture.text], { type: 'image/svg+xml' }));
    pictureAddress = address;
    return () => URL.revokeObjectURL(address);
  });

  function save(name: string, contents: string | Blob): void {
    download(name, contents);
    outcome = `Exported ${name}.`;
  }

  async function savePng(): Promise<void> {
    const name = picture.name.replace(/svg$/, 'png');
    const png = await pngOf(pictureAddress!);
    if (png) save(name, png);
    else outcome = 'This browser would not make a PNG. Save the picture as SVG.';
  }

  function saveStudy({ format }: StudyFormat): void {
    const file = exportStudy(format, study!);
    if (file.ok) save(file.value.name, file.value.text);
    else outcome = sentence(`That cannot be exported: ${file.error.message}`);
  }

  async function copy(): Promise<void> {
    outcome = copyNews('link', await copyField(linkField));
  }
</script>

<Dialog title="Share" {onclose}>
  <div class="link">
    <label class="field">
      <span class="caption">Link to this position</span>
      <input
        class="input"
        readonly
        value={link}
        bind:this={linkField}
        onfocus={({ currentTarget }) => currentTarget.select()}
      />
    </label>
    <button type="button" class="button primary" onclick={copy}>
      <Icon name="copy" />Copy link
    </button>
  </div>

  {#if study}
    <fieldset>
      <legend class="caption">The whole study</legend>
      <div class="buttons">
        {#each studyFormatsOf(position.game) as format (format.format)}
          <button
            type="button"
            class="button"
            title={format.summary}
            onclick={() => saveStudy(format)}
          >
            <Icon name="download" />Export {format.label}
          </button>
        {/each}
      </div>
    </fieldset>
  {/if}

  {#if hasPicture}
    <fieldset>
      <legend class="caption">A picture of this position</legend>
      <div class="picture">
        <img src={pictureAddress} alt="What will be saved" />
        <div class="buttons">
          {#if position.moves.length > 0}
            <button
              type="button"
              class="button"
              aria-pressed={hasNumbers}
              onclick={() => (hasNumbers = !hasNumbers)}
            >
              <Icon name={hasNumbers ? 'check' : 'plus'} />Move numbers
            </button>
          {/if}
          {#if comment}
            <button
              type="button"
              class="button"
              aria-pressed={hasComment}
              onclick={() => (hasComment = !hasComment)}
            >
              <Icon name={hasComment ? 'check' : 'plus'} />Comment
            </button>
          {/if}
          <button type="button" class="button" onclick={() => save(picture.name, picture.text)}>
            <Icon name="download" />Save SVG
          </button>
          <button type="button" class="button" onclick={savePng}>
            <Icon name="download" />Save PNG
          </button>
        </div>
      </div>
    </fieldset>
  {/if}

  {#snippet footer()}
    <p class="muted" aria-live="polite">{outcome || 'A link holds no comments or variations.'}</p>
  {/snippet}
</Dialog>

<style>
  .link,
  .picture {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s2);
    align-items: end;
  }
  .link .field {
    flex: 1 1 8rem;
  }
  legend {
    margin-bottom: var(--s1);
  }
  .picture {
    align-items: start;
  }
  img {
    flex: 1 1 6rem;
    min-width: 0;
    height: 12.5rem;
    border-radius: var(--round);
    background: var(--well);
    object-fit: contain;
  }
  .picture .buttons {
    flex: 0 1 10.5rem;
  }
  .picture .button {
    justify-content: start;
    width: 100%;
    padding-inline: var(--s3);
  }
  .picture .button[aria-pressed='true'] {
    background: var(--selected);
    color: var(--on-selected);
  }
  p {
    flex: 1;
    min-height: 1lh;
    font-size: var(--text-m);
    overflow-wrap: anywhere;
  }
</style>
