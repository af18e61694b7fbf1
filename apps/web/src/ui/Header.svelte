<script lang="ts">
  import { useApp } from '../app.svelte.js';
  import { hasServer } from '../platform/server.js';
  import Icon from './Icon.svelte';

  const app = useApp();

  // A narrow screen has room for five, so with a server About is reached from Home.
  const LINKS = (
    [
      { page: 'lobby', label: 'Lobby' },
      { page: 'puzzles', label: 'Puzzles' },
      { page: 'history', label: 'History' },
      { page: 'studies', label: 'Studies' },
      { page: 'help', label: 'Help' },
      { page: 'about', label: 'About' },
    ] as const
  ).filter(({ page }) => page !== (hasServer() ? 'about' : 'lobby'));
  const current = $derived(app.route && 'view' in app.route ? app.route.view : app.route?.page);
</script>

<header>
  <a class="brand" href="#/" aria-label="inarow, home">
    <img src="./icon.svg" alt="" width="32" height="32" />
    <span>inarow</span>
  </a>
  <nav aria-label="Main">
    <button
      type="button"
      class="button new"
      title="New game"
      onclick={() => (app.dialog = 'setup')}
    >
      <Icon name="plus" /><span>New game</span>
    </button>
    {#each LINKS as { page, label } (page)}
      <a
        class="button quiet"
        href="#/{page}"
        title={label}
        aria-current={current === page ? 'page' : undefined}
      >
        <Icon name={page === 'lobby' ? 'online' : page} /><span>{label}</span>
      </a>
    {/each}
    <button
      type="button"
      class="button quiet square"
      aria-label="Dark theme"
      title="Dark theme"
      aria-pressed={app.preferences.theme.dark}
      onclick={() => app.preferences.theme.toggle()}
    >
      <Icon name="theme" />
    </button>
  </nav>
</header>

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    max-width: 90rem;
    height: var(--header);
    margin-inline: auto;
    padding-inline: clamp(var(--s1), 4vw - 1rem, var(--s5));
    container-type: inline-size;
  }
  .brand {
    display: flex;
    gap: var(--s2);
    align-items: center;
    min-height: min(var(--touch), var(--header));
    border-radius: var(--round);
    color: inherit;
    font: 800 1.5rem var(--display);
    letter-spacing: -0.035em;
    text-decoration: none;
  }
  img {
    width: min(2rem, 11cqw, 0.8 * var(--header));
    height: auto;
    margin-left: var(--s1);
  }
  nav {
    display: flex;
    gap: var(--s1);
  }
  [aria-current] {
    background: var(--well);
  }
  .new {
    background: var(--selected);
    color: var(--on-selected);
  }
  nav .new.button:hover {
    background: var(--link);
  }
  @container (max-width: 61rem) {
    .brand {
      gap: 0.375rem;
      font-size: 1.3125rem;
    }
    nav {
      gap: 0;
    }
    nav .button {
      min-width: min(2.75rem, 10cqw);
      min-height: min(2.5rem, var(--header));
      padding: 0;
    }
    nav span {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
  @container (max-width: 23.5rem) {
    nav .button {
      min-width: 12.25cqw;
    }
    .brand span {
      display: none;
    }
  }
</style>
