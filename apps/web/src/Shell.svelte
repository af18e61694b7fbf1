<!-- @component What is round every page: the header, dialogs, messages, and dropped or pasted games. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { provideApp, type App } from './app.svelte.js';
  import Paints from './boards/Paints.svelte';
  import ConfirmDialog from './dialogs/ConfirmDialog.svelte';
  import ImportDialog from './dialogs/ImportDialog.svelte';
  import SetupDialog from './dialogs/SetupDialog.svelte';
  import AboutPage from './pages/AboutPage.svelte';
  import GamePage from './pages/GamePage.svelte';
  import HelpPage from './pages/HelpPage.svelte';
  import HistoryPage from './pages/HistoryPage.svelte';
  import HomePage from './pages/HomePage.svelte';
  import LessonPage from './pages/LessonPage.svelte';
  import PuzzlePage from './pages/PuzzlePage.svelte';
  import PuzzlesPage from './pages/PuzzlesPage.svelte';
  import SavedGamePage from './pages/SavedGamePage.svelte';
  import { guardPresses } from './presses/guard.js';
  import DropZone from './ui/DropZone.svelte';
  import Header from './ui/Header.svelte';
  import NoticeList from './ui/NoticeList.svelte';

  let { app }: { app: App } = $props();
  provideApp(untrack(() => app));
  onMount(guardPresses);

  let main: HTMLElement;
  let noticesHeight = $state(0);
  let isFirstPage = true;
  const route = $derived(app.route);
  const host = $derived(app.game?.host);

  $effect(() => {
    document.documentElement.dataset.theme = app.preferences.theme.dark ? 'dark' : 'light';
    const { backgroundColor } = getComputedStyle(document.body);
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', backgroundColor);
  });

  // As after a page load, the keyboard and a screen reader start at the top of a new page.
  $effect.pre(() => {
    void route;
    if (!isFirstPage) {
      scrollTo(0, 0);
      queueMicrotask(
        () => main.contains(document.activeElement) || main.focus({ preventScroll: true }),
      );
    }
    isFirstPage = false;
  });
</script>

<svelte:window onpopstate={() => app.navigate()} />
<!-- What another tab wrote to the archive raises no event, so it is looked for on return. -->
<svelte:document onvisibilitychange={() => document.hidden || app.refresh()} />

<Paints />
<Header />
<NoticeList notices={app.notices} bind:height={noticesHeight} />
<main tabindex="-1" style:--notices="{noticesHeight}px" bind:this={main}>
  {#if route?.page === 'home'}
    <HomePage />
  {:else if route?.page === 'game' && app.game}
    {#key host}<GamePage {...app.game} />{/key}
  {:else if route?.page === 'history'}
    <HistoryPage />
  {:else if route?.page === 'saved'}
    {#key route}<SavedGamePage id={route.id} review={route.review} />{/key}
  {:else if route?.page === 'puzzles'}
    <PuzzlesPage />
  {:else if route?.page === 'puzzle'}
    {#key route}<PuzzlePage course={route.course} seed={route.seed} />{/key}
  {:else if route?.page === 'help'}
    <HelpPage topic={route.topic} />
  {:else if route?.page === 'learn'}
    {#key route.lesson}<LessonPage lesson={route.lesson} />{/key}
  {:else if route?.page === 'about'}
    <AboutPage />
  {/if}
</main>
{#if app.dialog === 'setup'}
  <SetupDialog />
{:else if app.dialog === 'import'}
  <ImportDialog />
{/if}
{#if app.asking}<ConfirmDialog command={app.asking} />{/if}
<DropZone />
