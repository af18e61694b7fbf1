<script lang="ts">
  import { startDailyPuzzle, startDrill, startPuzzles, type Trainer } from '@inarow/session/coach';
  import { useApp } from '../app.svelte.js';
  import Training from '../coach/Training.svelte';
  import { thinker } from '../platform/thinker.js';
  import Title from '../ui/Title.svelte';

  /** `course` is `daily`, `drill`, `mixed` or a game's spec. */
  let { course, seed }: { course: string; seed: number | undefined } = $props();
  const { store } = useApp();

  function start(): Trainer {
    if (course === 'daily') return startDailyPuzzle({ thinker, store });
    if (course === 'drill') return startDrill({ thinker, store });
    return startPuzzles({ thinker, store, seed, game: course === 'mixed' ? undefined : course });
  }
  const trainer = start();
</script>

<Title text="Puzzle" />
<Training
  {trainer}
  leave={{ label: 'Puzzles', icon: 'puzzles', run: () => (location.hash = '#/puzzles') }}
/>
