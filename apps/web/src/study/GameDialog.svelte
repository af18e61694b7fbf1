<!-- @component Asks for the game of a new study, or of the editor. -->
<script lang="ts">
  import { newGame, type Position } from '@inarow/engine';
  import { HUMAN, quickSetup, whyNoDiagram } from '@inarow/session';
  import { untrack } from 'svelte';
  import GameFields from '../dialogs/GameFields.svelte';
  import { sentence } from '../sentence.js';
  import Dialog from '../ui/Dialog.svelte';

  interface Answer {
    readonly label: string;
    /** Whether it leads to the editor, which knows only the built-in games. */
    readonly edits?: true;
    readonly take: (start: Position) => void;
  }

  interface Props {
    title: string;
    /** The spec that is chosen at first. */
    game: string;
    /** The last is the usual one. */
    answers: readonly Answer[];
    onclose: () => void;
  }

  let { title, game, answers, onclose }: Props = $props();

  let setup = $state.raw(untrack(() => quickSetup(game, HUMAN)));

  const noEditor = $derived(whyNoDiagram(newGame(setup.game).game));

  function answer({ take, edits }: Answer): void {
    if (edits && noEditor) return;
    take(newGame(setup.game));
    onclose();
  }
</script>

<Dialog {title} {onclose} onsubmit={() => answer(answers.at(-1)!)}>
  <GameFields bind:setup isEmpty />
  {#if noEditor}<p class="muted">{sentence(noEditor)}</p>{/if}

  {#snippet footer()}
    {#each answers.slice(0, -1) as other (other.label)}
      <button
        type="button"
        class="button"
        disabled={other.edits && !!noEditor}
        onclick={() => answer(other)}
      >
        {other.label}
      </button>
    {/each}
    <button class="button primary" disabled={answers.at(-1)!.edits && !!noEditor}>
      {answers.at(-1)!.label}
    </button>
  {/snippet}
</Dialog>
