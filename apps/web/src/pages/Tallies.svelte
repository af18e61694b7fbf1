<!-- @component The user's results against bots, as one table for each game. -->
<script lang="ts">
  import type { Counts, Tally } from '@inarow/session';

  let { tallies, isComplete }: { tallies: readonly Tally[]; isComplete: boolean } = $props();

  const games = $derived([...new Set(tallies.map(({ game }) => game))]);
  const total = ({ wins, draws, losses }: Counts): number => wins + draws + losses;
</script>

{#snippet row(label: string, counts: Counts, isAssisted: boolean)}
  {#if total(counts) > 0}
    <tr class={{ muted: isAssisted }}>
      <th scope="row">{label}{isAssisted ? ', with help' : ''}</th>
      <td>{counts.wins}</td>
      <td>{counts.draws}</td>
      <td>{counts.losses}</td>
    </tr>
  {/if}
{/snippet}

<div class="tallies" aria-busy={!isComplete}>
  {#each games as game (game)}
    <div class="card">
      <table>
        <caption>{game}</caption>
        <thead>
          <tr>
            {#each ['Against', 'Won', 'Drawn', 'Lost'] as heading (heading)}
              <th scope="col" class="muted">{heading}</th>
            {/each}
          </tr>
        </thead>
        <tbody>
          {#each tallies.filter((tally) => tally.game === game) as tally (tally.opponents)}
            {@render row(tally.opponents, tally.unassisted, false)}
            {@render row(tally.opponents, tally.assisted, true)}
          {/each}
        </tbody>
      </table>
    </div>
  {:else}
    <p class="muted">
      {isComplete
        ? 'Finish a game against a bot, and the results will be counted here.'
        : 'Counting…'}
    </p>
  {/each}
</div>
{#if tallies.some(({ assisted }) => total(assisted) > 0)}
  <p class="muted">
    “With help” counts games with hints, threat marks, analysis, undo, a restart or a change of
    player, and games that were played on from an earlier one.
  </p>
{/if}

<style>
  .tallies {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
    gap: var(--s2);
    align-items: start;
  }
  .card {
    padding: min(var(--s3), 3vw) min(var(--s4), 3vw);
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  caption {
    padding-bottom: var(--s2);
    font: 700 1rem/1.3 var(--display);
    text-align: start;
  }
  th,
  td {
    padding: var(--s1) 0 var(--s1) min(var(--s3), 2vw);
    text-align: end;
  }
  th {
    font-weight: 500;
  }
  th:first-child {
    width: 100%;
    padding-left: 0;
    overflow-wrap: anywhere;
    text-align: start;
  }
  thead th {
    font-size: min(var(--text-s), 5vw);
    white-space: nowrap;
  }
  tbody tr {
    border-top: 1px solid var(--rule);
  }
  td {
    font: 700 1.125rem var(--display);
    white-space: nowrap;
  }
  [aria-busy='true'] td {
    color: var(--muted);
  }
  p {
    font-size: var(--text-s);
  }
</style>
