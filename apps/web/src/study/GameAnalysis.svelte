<!-- @component The analysis of the game that is being played. -->
<script lang="ts">
  import type { Position } from '@inarow/engine';
  import { analyseGame, type Coach } from '@inarow/session/coach';
  import { untrack } from 'svelte';
  import Analysis from '../coach/Analysis.svelte';

  let { coach, at, onclose }: { coach: Coach; at: Position; onclose: () => void } = $props();

  const explorer = untrack(() => analyseGame(coach, at));
</script>

<Analysis {explorer} {onclose} />
