<!-- @component The buttons that go through a game of `length` moves, of which `at` are on show. -->
<script lang="ts">
  import type { Step } from '@inarow/web/game/step-keys.js';
  import IconButton from '@inarow/web/ui/IconButton.svelte';

  let { at, length, take }: { at: number; length: number; take: (step: Step) => void } = $props();

  const buttons = $derived([
    { step: 'first', label: 'First position', enabled: at > 0 },
    { step: 'back', label: 'Previous move', enabled: at > 0 },
    { step: 'forward', label: 'Next move', enabled: at < length },
    { step: 'last', label: 'Last position', enabled: at < length },
  ] as const);
</script>

<div role="group" aria-label="Moves">
  {#each buttons as { step, label, enabled } (step)}
    <IconButton icon={step} {label} {enabled} repeats onclick={() => take(step)} />
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: none;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    border: 1px solid var(--rule);
    border-radius: var(--round);
    background: var(--card);
  }
</style>
