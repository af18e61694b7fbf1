<!-- @component Whether a game changes its players' ratings. -->
<script lang="ts">
  import { sentence } from '../sentence.js';
  import Choice from '../ui/Choice.svelte';

  let { rated = $bindable(), problem }: { rated: boolean; problem?: string | undefined } = $props();

  const OPTIONS = [
    { value: true, label: 'Rated' },
    { value: false, label: 'Casual' },
  ];
</script>

<div class="field top">
  <Choice legend="Stakes" options={OPTIONS} value={rated} onchange={(chosen) => (rated = chosen)} />
  <p class="problem" aria-live="polite">{problem && sentence(problem)}</p>
</div>

<style>
  .top {
    align-content: start;
  }
</style>
