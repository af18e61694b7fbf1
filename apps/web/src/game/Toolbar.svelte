<!-- @component A row of commands that keeps its height as they come and go. -->
<script lang="ts">
  import { tick } from 'svelte';
  import Icon from '../ui/Icon.svelte';
  import type { Command } from './commands.js';

  let { commands }: { commands: readonly Command[] } = $props();

  let bar: HTMLElement;

  async function press(
    { detail }: MouseEvent,
    { run, enabled = true, primary }: Command,
  ): Promise<void> {
    // A primary command may have just come up under the first half of a double click.
    if (!enabled || (primary && detail > 1)) return;
    run();
    await tick();
    if (detail > 0 || document.activeElement !== document.body) return;
    const board = document.querySelector<HTMLElement>('[data-move][tabindex="0"]');
    (bar?.querySelector<HTMLElement>('.primary') ?? board)?.focus();
  }
</script>

<div role="group" aria-label="Commands" bind:this={bar}>
  {#each commands as command, at (`${at} ${!!command.primary}`)}
    <button
      type="button"
      class={['button', command.primary ? 'primary' : 'quiet']}
      aria-disabled={command.enabled === false}
      onclick={(event) => press(event, command)}
      onkeydown={(event) =>
        command.primary && event.key === 'Enter' && event.repeat && event.preventDefault()}
    >
      <Icon name={command.icon} />{command.label}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    gap: var(--s1);
    height: 3rem;
  }
  .quiet {
    flex: 1 1 0;
    flex-direction: column;
    gap: 0;
    padding: 0;
    font-size: 0.75rem;
    line-height: 1.3;
  }
  .primary {
    flex: 3 1 0;
    padding-inline: var(--s2);
    font-size: 1rem;
  }
</style>
