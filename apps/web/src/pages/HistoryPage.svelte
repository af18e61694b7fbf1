<script lang="ts">
  import { playerLabel, type Match } from '@inarow/session';
  import { getAbortSignal } from 'svelte';
  import { useApp } from '../app.svelte.js';
  import { History } from '../history.svelte.js';
  import { download } from '../platform/download.js';
  import Icon from '../ui/Icon.svelte';
  import Title from '../ui/Title.svelte';
  import HistoryRow from './HistoryRow.svelte';

  const app = useApp();

  const history = new History(app.library);
  const { matches } = $derived(history);

  $effect(() => {
    void app.revision;
    void history.list(getAbortSignal());
  });
  $effect(() => {
    void app.revision;
    void history.count(getAbortSignal());
  });

  async function remove(match: Match): Promise<void> {
    await app.remove(match);
    const action = { label: 'Undo', run: () => void app.keep([match]) };
    app.notices.show({ kind: 'news', text: 'The game is deleted.', action });
    document.querySelector('main')?.focus({ preventScroll: true });
  }

  async function exportAll(): Promise<void> {
    download('history.inarow', await app.notices.during('Exporting…', history.text()));
  }
</script>

<Title text="History" />

<div class="sheet">
  <div class="head">
    <h1>History</h1>
    <div class="buttons">
      <button type="button" class="button" onclick={() => (app.dialog = 'import')}>
        <Icon name="open" />Import
      </button>
      {#if matches?.length}
        <button type="button" class="button" onclick={exportAll}>
          <Icon name="download" />Export all
        </button>
      {/if}
    </div>
  </div>

  {#if matches}
    <section>
      <h2>Against each level</h2>
      <ul role="list" class="tallies" aria-busy={!history.isCounted}>
        {#each history.tallies as { level, wins, draws, losses } (level)}
          <li class="card">
            <h3>{playerLabel({ spec: level })}</h3>
            <p>
              <span><b>{wins}</b> won</span>
              <span><b>{draws}</b> drawn</span>
              <span><b>{losses}</b> lost</span>
            </p>
            <div class="bar" aria-hidden="true">
              <i class="won" style:flex={wins}></i>
              <i class="drawn" style:flex={draws}></i>
              <i class="lost" style:flex={losses}></i>
            </div>
          </li>
        {/each}
      </ul>
    </section>

    <section>
      <h2>Games</h2>
      {#if matches.length === 0}
        <p class="card empty muted">
          Your games will be kept here, move by move. <a href="#/">Play the first one.</a>
        </p>
      {:else}
        <ul role="list" class="card">
          {#each matches as match (match.id)}
            <HistoryRow {match} onremove={() => remove(match)} />
          {/each}
        </ul>
      {/if}
      {#if history.hasOlder}
        <button type="button" class="button" onclick={() => history.showOlder()}>
          Show older games
        </button>
      {/if}
    </section>
  {/if}
</div>

<style>
  .head {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s3);
    align-items: center;
    justify-content: space-between;
  }
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s3);
  }
  h2 {
    font-size: var(--text-l);
  }
  .tallies {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(9.5rem, 22%), 1fr));
    gap: var(--s2);
  }
  .tallies li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s2);
    padding: var(--s3) var(--s4) var(--s4);
  }
  [aria-busy='true'] b {
    color: var(--muted);
  }
  h3 {
    font-size: 1rem;
  }
  .tallies p {
    display: flex;
    justify-content: space-between;
    color: var(--muted);
    font-size: var(--text-s);
  }
  b {
    display: block;
    color: var(--text);
    font: 700 1.5rem/1 var(--display);
  }
  .bar {
    display: flex;
    height: 0.375rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--well);
  }
  .won {
    background: var(--link);
  }
  .drawn {
    background: var(--edge);
  }
  .lost {
    background: var(--danger);
  }
  .empty {
    padding: var(--s6) var(--s4);
    text-align: center;
  }
</style>
