<!-- @component A table of players, best first, with the user's own row marked. -->
<script lang="ts">
  import { useApp } from '../../app.svelte.js';
  import { profileAddress } from './addresses.js';
  import { membershipOf } from './membership.svelte.js';

  interface Props {
    title: string;
    /** The headings of the figures. The first is the one that ranks. */
    columns: readonly string[];
    rows: readonly { id: string; name: string; rank: number; figures: (string | number)[] }[];
    empty: string;
  }

  let { title, columns, rows, empty }: Props = $props();
  const heading = $props.id();
  const { player } = $derived(membershipOf(useApp()));
</script>

<section class="card stack" aria-labelledby={heading}>
  <h2 id={heading}>{title}</h2>
  {#if rows.length === 0}
    <p class="aside">{empty}</p>
  {:else}
    <table aria-labelledby={heading}>
      <thead>
        <tr class="caption">
          <th scope="col">Player</th>
          {#each columns as column (column)}<th scope="col">{column}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as { id, name, rank, figures } (id)}
          <tr aria-current={id === player?.id}>
            <th scope="row">
              <a href={profileAddress(id)}><span>{rank}</span> <bdi>{name}</bdi></a>
            </th>
            {#each figures as figure, at (at)}<td>{figure}</td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</section>

<style>
  section {
    container-type: inline-size;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: var(--text-m);
    font-variant-numeric: tabular-nums;
    line-height: 1.2;
  }
  th,
  td {
    padding: 0 var(--s1);
    text-align: end;
    white-space: nowrap;
  }
  th:first-child {
    width: 100%;
    text-align: start;
    white-space: normal;
  }
  thead th {
    padding-bottom: var(--s1);
  }
  tbody tr {
    border-top: 1px solid var(--rule);
  }
  td:first-of-type {
    font-weight: 700;
  }
  [aria-current='true'] {
    background: var(--well);
  }
  a {
    display: flex;
    gap: var(--s2);
    align-items: center;
    min-height: var(--touch);
    padding-block: var(--s1);
    text-decoration: none;
  }
  a:not([href]) {
    color: inherit;
  }
  a span {
    flex: none;
    min-width: 1ch;
    color: var(--muted);
    font-weight: 450;
  }
  /* The names need the room more than the lesser figures do. */
  @container (max-width: 17rem) {
    tr > :nth-child(n + 4) {
      display: none;
    }
  }
  @container (max-width: 13rem) {
    tr > :nth-child(n + 3) {
      display: none;
    }
  }
</style>
