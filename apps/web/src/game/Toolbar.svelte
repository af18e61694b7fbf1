<!-- @component A row of commands, which wraps where they do not fit side by side. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { useApp } from '../app.svelte.js';
  import Icon from '../ui/Icon.svelte';
  import type { Command } from './commands.js';
  import { REPEATING_COMMANDS } from './repeating.js';

  interface Props {
    commands: readonly Command[];
    label?: string;
    /** Whether it is a second, smaller row. */
    slim?: boolean;
    /** Whether it is one of several low rows, each with many commands. */
    tight?: boolean;
  }

  let { commands, label = 'Commands', slim = false, tight = false }: Props = $props();
  const app = useApp();

  async function press({ detail }: MouseEvent, command: Command): Promise<void> {
    await app.perform(command);
    await tick();
    // The keyboard's focus is lost when its button goes, so it is given to the next thing to do.
    if (detail > 0 || document.activeElement !== document.body) return;
    const board = document.querySelector<HTMLElement>('[data-move][tabindex="0"]');
    (document.querySelector<HTMLElement>('main [role="group"] > .primary') ?? board)?.focus();
  }
</script>

<div role="group" aria-label={label} class={{ slim, tight }}>
  {#each commands as command, at (`${at} ${!!command.primary}`)}
    <button
      type="button"
      class={['button', command.primary ? 'primary' : 'quiet']}
      aria-label={command.short && command.label}
      title={command.short && command.label}
      aria-pressed={command.pressed}
      aria-disabled={!!command.refusal}
      onclick={(event) => press(event, command)}
      data-repeats={REPEATING_COMMANDS.has(command.label)}
    >
      <Icon name={command.icon} />{command.short ?? command.label}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0 0.125rem;
  }
  button {
    min-width: min-content;
    min-height: 3rem;
  }
  .quiet {
    flex: 1 1 2.375rem;
    flex-direction: column;
    gap: 0;
    padding: 0;
    white-space: nowrap;
    font-size: 0.75rem;
    line-height: 1.3;
  }
  .primary {
    flex: 5 1 6rem;
    padding-inline: var(--s2);
    font-size: 1rem;
  }
  div .button.quiet[aria-pressed='true'] {
    background: var(--selected);
    color: var(--on-selected);
  }
  .slim,
  .tight {
    gap: 0;
  }
  .tight button {
    --icon: min(1.125rem, 9vmin);
    min-height: 2.5rem;
  }
  /* Equal widths would leave the longest labels touching. */
  .tight .quiet {
    flex: 1 0 auto;
    min-width: 2rem;
    font-size: 0.6875rem;
    line-height: 1.2;
  }
  .tight .primary {
    flex: 1.5 1 2rem;
    flex-direction: column;
    gap: 0;
    padding: 0 var(--s1);
    font-size: 0.75rem;
  }
  .slim .quiet {
    width: 2.875rem;
    min-height: 2.375rem;
    flex-basis: auto;
    font-size: 0.6875rem;
    line-height: 1.1;
  }
  @media (min-aspect-ratio: 6/5) and (min-width: 56rem) and (min-height: 36rem) {
    .slim {
      gap: var(--s1);
    }
    .slim .quiet {
      flex-direction: row;
      width: auto;
      gap: 0.375rem;
      border-color: var(--rule);
      font-size: 0.875rem;
    }
  }
</style>
