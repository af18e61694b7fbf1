<script lang="ts">
  import { playerLabel, tallyByLevel, writeMatch, type Match } from '@inarow/session';
  import { useApp } from '../app.svelte.js';
  import { download } from '../platform/download.js';
  import Icon from '../ui/Icon.svelte';
  import Title from '../ui/Title.svelte';
  import HistoryRow from './HistoryRow.svelte';

  const app = useApp();

  const PAGE = 12;
  const READ_AT_A_TIME = 50;

  let matches = $state.raw<readonly Match[] | null>(null);
  let shown = $state(PAGE);

  $effect(() => {
    void app.revision;
    const stale = new AbortController();
    void load(stale.signal);
    return () => stale.abort();
  });

  async function load(stale: AbortSignal): Promise<void> {
    const found: Match[] = [];
    for await (const match of app.library.history()) {
      // A long history is read between frames, so that the page stays alive.
      if (found.push(match) % READ_AT_A_TIME === 0) await new Promise((go) => setTimeout(go));
      if (stale.aborted) return;
    }
    if (!stale.aborted) matches = found;
  }

  async function remove(match: Match): Promise<void> {
    await app.remove(match);
    const action = { label: 'Undo', run: () => void app.keep([match]) };
    app.notices.show({ kind: 'news', text: 'The game is deleted.', action });
    document.querySelector('main')?.focus({ preventScroll: true });
  }

  function exportAll(): void {
    const oldestFirst = matches!.toReversed().map((match) => writeMatch(match));
    download('history.inarow', oldestFirst.join(''));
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
      <ul role="list" class="tallies">
        {#each tallyByLevel(matches) as { level, wins, draws, losses } (level)}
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
          {#each matches.slice(0, shown) as match (match.id)}
            <HistoryRow {match} onremove={() => remove(match)} />
          {/each}
        </ul>
      {/if}
      {#if matches.length > shown}
        <button type="button" class="button" onclick={() => (shown += PAGE)}>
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
