<!-- @component What is round every page: the header, dialogs, messages, and dropped or pasted games. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { provideApp, type App } from './app.svelte.js';
  import Paints from './boards/Paints.svelte';
  import { DIALOGS, FILES, ONLINE, PAGES, STUDY } from './chunks.js';
  import ConfirmDialog from './dialogs/ConfirmDialog.svelte';
  import { loadFiles } from './files/load-files.js';
  import GamePage from './pages/GamePage.svelte';
  import HomePage from './pages/HomePage.svelte';
  import { hasServer, siteAddress } from './platform/server.js';
  import { guardPresses } from './presses/guard.js';
  import DropZone from './ui/DropZone.svelte';
  import Header from './ui/Header.svelte';
  import Lazy from './ui/Lazy.svelte';
  import Message from './ui/Message.svelte';
  import NoticeList from './ui/NoticeList.svelte';

  let { app }: { app: App } = $props();
  provideApp(untrack(() => app));
  onMount(() => guardPresses());

  let main: HTMLElement;
  let noticesHeight = $state(0);
  let isFirstPage = true;
  const route = $derived(app.route);
  const host = $derived(app.game?.host);
  const isWaiting = $derived(route?.page === 'game' && app.game?.state.phase === 'waiting');

  $effect(() => {
    document.documentElement.dataset.theme = app.preferences.theme.dark ? 'dark' : 'light';
    const { backgroundColor } = getComputedStyle(document.body);
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', backgroundColor);
  });

  // Whoever has played at this server may have games that wait for them.
  $effect(() => {
    void app.revision;
    if (!hasServer() || ONLINE.module || ONLINE.hasFailed) return;
    void app.store.online.account(siteAddress()).then((account) => account && ONLINE.load());
  });

  $effect(() => {
    const { dialog } = app;
    if (dialog !== 'import' && dialog !== 'setup') return;
    const load = (): Promise<unknown> =>
      dialog === 'import' ? loadFiles(app) : app.load(DIALOGS, 'New game');
    void untrack(load).then((code) => code ?? (app.dialog = null));
  });

  // As after a page load, the keyboard and a screen reader start at the top of a new page.
  $effect.pre(() => {
    void [route, isWaiting];
    if (!isFirstPage) {
      scrollTo(0, 0);
      queueMicrotask(
        () => main.contains(document.activeElement) || main.focus({ preventScroll: true }),
      );
    }
    isFirstPage = false;
  });

  function changeVisibility(): void {
    // What another tab wrote to the archive raises no event, so it is looked for on return.
    if (!document.hidden) app.refresh();
    app.attend();
  }
</script>

<svelte:window
  onpopstate={() => app.navigate()}
  onpagehide={() => app.attend(false)}
  onpageshow={() => app.attend()}
  ononline={() => app.game?.host.refresh()}
  onoffline={() => app.game?.host.refresh()}
/>
<svelte:document onvisibilitychange={changeVisibility} />

<Paints />
<Header />
<NoticeList notices={app.notices} bind:height={noticesHeight} />
<main tabindex="-1" style:--notices="{noticesHeight}px" bind:this={main}>
  {#if route?.page === 'home'}
    <HomePage />
  {:else if route?.page === 'game' && app.game}
    {#key host}
      {#if app.game.state.online && ONLINE.module}
        <ONLINE.module.OnlineGame game={app.game} />
      {:else}
        <GamePage {...app.game} />
      {/if}
    {/key}
  {:else if route?.page === 'match' && hasServer()}
    <Lazy code={ONLINE}>
      {#snippet children({ OpeningPage })}
        {#key route.id}<OpeningPage id={route.id} />{/key}
      {/snippet}
    </Lazy>
  {:else if route?.page === 'club' && hasServer()}
    <Lazy code={ONLINE}>
      {#snippet children({ ClubPage })}<ClubPage {route} />{/snippet}
    </Lazy>
  {:else if route?.page === 'match' || route?.page === 'club'}
    <Message
      title="This site has no online play"
      text="That link is for online play, but there is no inarow server at this address. Ask for the link again: it must begin with the address of the server."
    />
  {:else if route?.page === 'study'}
    <Lazy code={STUDY}>
      {#snippet children({ StudyPages })}{#key route}<StudyPages {route} />{/key}{/snippet}
    </Lazy>
  {:else if route && route.page !== 'game'}
    <Lazy code={PAGES}>
      {#snippet children({ default: OtherPages })}<OtherPages {route} />{/snippet}
    </Lazy>
  {/if}
</main>
{#if app.dialog === 'setup' && DIALOGS.module}
  <DIALOGS.module.SetupDialog />
{:else if app.dialog === 'invite' && ONLINE.module}
  <ONLINE.module.InviteDialog />
{:else if app.dialog === 'import' && FILES.module}
  <FILES.module.ImportDialog />
{/if}
{#if app.asking}<ConfirmDialog command={app.asking} />{/if}
{#if host?.state.online && ONLINE.module}
  {#key host}<ONLINE.module.TurnAlerts {host} />{/key}
{/if}
{#if ONLINE.module}<ONLINE.module.ClubAlerts />{/if}
<DropZone />
