<script lang="ts">
  import { startDailyPuzzle, startDrill, startPuzzles, type Trainer } from '@inarow/session/coach';
  import { useApp } from '../app.svelte.js';
  import Training from '../coach/Training.svelte';
  import { thinker } from '../platform/thinker.js';
  import Title from '../ui/Title.svelte';

  interface Props {
    /** `daily`, `drill`, `mixed` or a game's spec. */
    course: string;
    motif: string | undefined;
    seed: number | undefined;
  }

  let { course, motif, seed }: Props = $props();
  const { store } = useApp();

  function start(): Trainer {
    if (course === 'daily') return startDailyPuzzle({ thinker, store });
    if (course === 'drill') return startDrill({ thinker, store });
    const game = course === 'mixed' ? undefined : course;
    return startPuzzles({ thinker, store, game, motif, seed });
  }
  const trainer = start();
</script>

<Title text="Puzzle" />
<Training
  {trainer}
  leave={{ label: 'Puzzles', icon: 'puzzles', run: () => (location.hash = '#/puzzles') }}
/>
