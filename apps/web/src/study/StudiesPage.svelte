<script lang="ts">
  import { gameTitle, plural } from '@inarow/session';
  import { StudyStore, type StudyListing } from '@inarow/session/study';
  import { untrack } from 'svelte';
  import { useApp } from '../app.svelte.js';
  import { exportAll } from '../files/export-all.js';
  import { editorAddress } from '../route.js';
  import Icon from '../ui/Icon.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Picture from '../ui/Picture.svelte';
  import Title from '../ui/Title.svelte';
  import { newStudyAddress, studyAddress, USUAL_GAME } from './addresses.js';
  import GameDialog from './GameDialog.svelte';

  const app = useApp();
  const { notices } = app;
  const store = new StudyStore(app.store);

  /** Each row draws a board, so a long list comes in parts. */
  const PAGE = 24;

  let listings = $state.raw<readonly StudyListing[] | null>(null);
  let wanted = $state(PAGE);
  let isChoosing = $state(false);

  $effect(() => {
    void app.revision;
    void untrack(() => store.list()).then((found) => (listings = found));
  });

  function when({ updated }: StudyListing): string {
    const date = new Date(updated);
    if (Number.isNaN(date.getTime())) return '';
    return date.toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  }

  async function remove(id: string): Promise<void> {
    const stored = await store.load(id);
    if (!(await store.remove(id))) return notices.problem('That study could not be deleted');
    app.refresh();
    document.querySelector('main')?.focus({ preventScroll: true });
    if (!stored) return;
    notices.show({
      kind: 'news',
      text: `The study “${stored.study.name}” is deleted.`,
      action: { label: 'Undo', run: () => void store.add(stored.study).then(() => app.refresh()) },
    });
  }

  function askToRemove({ id, name }: StudyListing): void {
    const question = `Delete the study “${name}”, with all its moves and comments?`;
    void app.perform({ label: 'Delete', icon: 'trash', question, run: () => remove(id) });
  }
</script>

<Title text="Studies" />

<div class="sheet">
  <div class="head">
    <h1>Studies</h1>
    <div class="buttons">
      <button type="button" class="button primary" onclick={() => (isChoosing = true)}>
        <Icon name="plus" />New study
      </button>
      <button type="button" class="button" onclick={() => (app.dialog = 'import')}>
        <Icon name="open" />Import
      </button>
      {#if listings?.length}
        <button
          type="button"
          class="button"
          title="Your studies, games and settings"
          onclick={() => exportAll(app)}
        >
          <Icon name="download" />Export all
        </button>
      {/if}
    </div>
  </div>

  {#if listings?.length === 0}
    <p class="card empty muted">
      {store.problem ??
        'A study keeps a position with the lines that you try and your notes on them. Begin a new one, import a file, or choose Save as study in the analysis of a game.'}
    </p>
  {:else if listings}
    <ul role="list" class="card">
      {#each listings.slice(0, wanted) as listing (listing.id)}
        {const { id, name, start, size } = $derived(listing)}
        <li>
          <Picture position={start} />
          <div>
            <h2><a href={studyAddress(id)}><bdi>{name}</bdi></a></h2>
            <p class="muted">
              {[gameTitle(start.game), plural(size, 'move'), when(listing)]
                .filter(Boolean)
                .join(' · ')}
            </p>
          </div>
          <IconButton icon="trash" label="Delete {name}" onclick={() => askToRemove(listing)} />
        </li>
      {/each}
    </ul>
    {#if listings.length > wanted}
      <button type="button" class="button" onclick={() => (wanted += PAGE)}>
        Show older studies
      </button>
    {/if}
  {/if}
</div>

{#if isChoosing}
  <GameDialog
    title="New study"
    game={USUAL_GAME}
    answers={[
      { label: 'Set up a position', edits: true, take: (start) => app.goTo(editorAddress(start)) },
      { label: 'Empty board', take: (start) => app.goTo(newStudyAddress(start)) },
    ]}
    onclose={() => (isChoosing = false)}
  />
{/if}

<style>
  .head {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s3);
    align-items: center;
    justify-content: space-between;
  }
  .empty {
    padding: var(--s6) var(--s4);
    text-align: center;
  }
  li {
    position: relative;
    display: grid;
    grid-template-columns: min(4.5rem, 18vw) minmax(0, 1fr) auto;
    gap: var(--s3);
    align-items: center;
    padding: var(--s3);
    overflow-wrap: anywhere;
  }
  li:not(:first-child) {
    border-top: 1px solid var(--rule);
  }
  h2 {
    font-size: 1.0625rem;
    text-wrap: wrap;
  }
  a {
    color: inherit;
    text-decoration: none;
  }
  a:hover {
    color: var(--link);
    text-decoration: underline;
  }
  /* The whole row is the link, under its button. */
  a::after {
    position: absolute;
    inset: 0;
    content: '';
  }
  li > :global(button) {
    position: relative;
  }
  li p {
    font-size: 0.875rem;
    line-height: 1.4;
  }
</style>
