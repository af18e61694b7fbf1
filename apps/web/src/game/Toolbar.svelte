<!-- @component A row of commands that keeps its height as they come and go. -->
<script lang="ts">
  import { tick } from 'svelte';
  import Icon from '../ui/Icon.svelte';
  import type { Command } from './commands.js';

  interface Props {
    commands: readonly Command[];
    label?: string;
    /** Whether it is a second, smaller row. */
    slim?: boolean;
  }

  let { commands, label = 'Commands', slim = false }: Props = $props();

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
    (document.querySelector<HTMLElement>('main [role="group"] > .primary') ?? board)?.focus();
  }
</script>

<div role="group" aria-label={label} class={{ slim }}>
  {#each commands as command, at (`${at} ${!!command.primary}`)}
    <button
      type="button"
      class={['button', command.primary ? 'primary' : 'quiet']}
      aria-label={command.short && command.label}
      title={command.short && command.label}
      aria-pressed={command.pressed}
      aria-disabled={command.enabled === false}
      onclick={(event) => press(event, command)}
      onkeydown={(event) =>
        command.primary && event.key === 'Enter' && event.repeat && event.preventDefault()}
    >
      <Icon name={command.icon} />{command.short ?? command.label}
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
    min-width: 3.25rem;
    padding: 0;
    font-size: 0.75rem;
    line-height: 1.3;
  }
  .primary {
    flex: 3 1 0;
    padding-inline: var(--s2);
    font-size: 1rem;
  }
  div .button.quiet[aria-pressed='true'] {
    background: var(--selected);
    color: var(--on-selected);
  }
  .slim {
    --touch: 2.375rem;
    gap: 0;
    height: var(--touch);
  }
  .slim .quiet {
    min-width: 2.875rem;
    font-size: 0.6875rem;
    line-height: 1.1;
  }
  @media (min-aspect-ratio: 6/5) and (min-width: 56rem) and (min-height: 36rem) {
    .slim {
      gap: var(--s1);
    }
    .slim .quiet {
      flex-direction: row;
      gap: 0.375rem;
      border-color: var(--rule);
      font-size: 0.875rem;
    }
  }
</style>
