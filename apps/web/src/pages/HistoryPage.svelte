<script lang="ts">
  import { plural } from '@inarow/session';
  import { tick } from 'svelte';
  import { useApp } from '../app.svelte.js';
  import { exportAll } from '../files/export-all.js';
  import { historyView } from '../history.svelte.js';
  import type { Notice } from '../notices.svelte.js';
  import Icon from '../ui/Icon.svelte';
  import Title from '../ui/Title.svelte';
  import HistoryRow from './HistoryRow.svelte';
  import Tallies from './Tallies.svelte';

  const app = useApp();
  const { notices } = app;
  const history = historyView(app.store);
  const { matches, state: counted } = $derived(history);

  $effect(() => {
    const visit = app.visit;
    void tick().then(() => {
      history.enter(visit);
      scrollTo(0, history.scrollY);
    });
  });

  const isUndo = ({ action }: Notice): boolean => action?.label === 'Undo';

  /** One Undo brings back every game that was deleted while it was on offer. */
  async function remove(id: string): Promise<void> {
    if (app.game?.state.match.id === id && !app.game.state.online) await app.closeGame();
    const offered = notices.shown.find(isUndo);
    const count = await history.remove(id, { isFirst: !offered });
    if (offered) notices.dismiss(offered);
    if (count === 0) return notices.problem('That game could not be deleted');
    const text = count === 1 ? 'The game is deleted.' : `${plural(count, 'game')} are deleted.`;
    notices.show({
      kind: 'news',
      text,
      action: { label: 'Undo', run: () => void history.restore() },
    });
    document.querySelector('main')?.focus({ preventScroll: true });
  }
</script>

<svelte:window onscroll={() => app.route?.page === 'history' && (history.scrollY = scrollY)} />
<Title text="History" />

<div class="sheet">
  <div class="head">
    <h1>History</h1>
    <div class="buttons">
      <button type="button" class="button" onclick={() => (app.dialog = 'import')}>
        <Icon name="open" />Import
      </button>
      {#if matches && !counted.problem}
        <button type="button" class="button" onclick={() => exportAll(app)}>
          <Icon name="download" />Export all
        </button>
      {/if}
    </div>
  </div>

  {#if matches}
    <section>
      <h2>Against the bots</h2>
      <Tallies tallies={counted.tallies} isComplete={counted.isComplete} />
    </section>

    <section>
      <h2>Games</h2>
      {#if matches.length === 0}
        <p class="card empty muted">
          {#if counted.problem}
            {counted.problem} To keep a game, choose Share on its page.
          {:else}
            Your games will be kept here, move by move. <a href="#/">Play the first one.</a>
          {/if}
        </p>
      {:else}
        <ul role="list" class="card">
          {#each matches as match (match.id)}
            <HistoryRow {match} onremove={() => remove(match.id)} />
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
  .empty {
    padding: var(--s6) var(--s4);
    text-align: center;
  }
</style>
