<!-- @component What every page of the club has: its heading, the ways to the others, and any trouble. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useApp } from '../../app.svelte.js';
  import Title from '../../ui/Title.svelte';
  import { membershipOf } from './membership.svelte.js';
  import Trouble from './Trouble.svelte';

  let { title, children }: { title: string; children: Snippet } = $props();
  const app = useApp();
  const { player } = $derived(membershipOf(app));

  const links = $derived([
    { href: '#/lobby', label: 'Lobby' },
    { href: '#/leaderboard', label: 'Leaderboard' },
    ...(player ? [{ href: `#/player/${player.id}`, label: 'Profile' }] : []),
    { href: '#/account', label: 'Account' },
  ]);
</script>

<Title text={title} />

<div class="sheet club">
  <div class="head">
    <nav aria-label="Club">
      {#each links as { href, label } (href)}
        <a {href} aria-current={href === location.hash ? 'page' : undefined}>{label}</a>
      {/each}
    </nav>
    <h1><bdi>{title}</bdi></h1>
  </div>
  <Trouble />
  {@render children()}
</div>

<style>
  .sheet {
    gap: var(--s4);
    max-width: 68rem;
    padding-top: 0;
  }
  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s3);
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--s4);
    border-bottom: 1px solid var(--rule);
  }
  a {
    display: grid;
    align-items: center;
    min-height: var(--touch);
    color: var(--muted);
    font-size: 0.875rem;
    font-weight: 650;
    text-decoration: none;
  }
  a:hover,
  [aria-current] {
    color: var(--text);
  }
  [aria-current] {
    box-shadow: inset 0 -0.1875rem var(--accent);
  }
  @media (min-width: 48rem) {
    .sheet,
    .head {
      gap: var(--s5);
    }
    nav {
      column-gap: var(--s5);
    }
    a {
      font-size: var(--text-m);
    }
  }
</style>
