<!-- @component The pages for looking back and for learning, which are loaded together on demand. -->
<script lang="ts" module>
  export { default as Replay } from '../game/Replay.svelte';
</script>

<script lang="ts">
  import { LESSONS } from '@inarow/session';
  import type { Route } from '../route.js';
  import AboutPage from './AboutPage.svelte';
  import HelpPage from './HelpPage.svelte';
  import HistoryPage from './HistoryPage.svelte';
  import LessonPage from './LessonPage.svelte';
  import ProgressPage from './ProgressPage.svelte';
  import PuzzlePage from './PuzzlePage.svelte';
  import PuzzlesPage from './PuzzlesPage.svelte';
  import SavedGamePage from './SavedGamePage.svelte';

  let { route }: { route: Route } = $props();
</script>

{#if route.page === 'saved'}
  {#key route}<SavedGamePage id={route.id} review={route.review} />{/key}
{:else if route.page === 'puzzles'}
  <PuzzlesPage />
{:else if route.page === 'puzzle'}
  {#key route}<PuzzlePage course={route.course} motif={route.motif} seed={route.seed} />{/key}
{:else if route.page === 'help'}
  <HelpPage topic={route.topic} />
{:else if route.page === 'learn'}
  {#key route.lesson}<LessonPage lesson={LESSONS.find(({ id }) => id === route.lesson)!} />{/key}
{:else if route.page === 'history'}
  <HistoryPage />
{:else if route.page === 'progress'}
  <ProgressPage />
{:else if route.page === 'about'}
  <AboutPage />
{/if}
