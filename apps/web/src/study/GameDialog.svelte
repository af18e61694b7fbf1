<!-- @component Asks for the game of a new study, or of the editor. -->
<script lang="ts">
  import { newGame, type Position } from '@inarow/engine';
  import { HUMAN, quickSetup } from '@inarow/session';
  import { untrack } from 'svelte';
  import GameFields from '../dialogs/GameFields.svelte';
  import Dialog from '../ui/Dialog.svelte';

  interface Answer {
    readonly label: string;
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

  function answer({ take }: Answer): void {
    take(newGame(setup.game));
    onclose();
  }
</script>

<Dialog {title} {onclose} onsubmit={() => answer(answers.at(-1)!)}>
  <GameFields bind:setup isEmpty />

  {#snippet footer()}
    {#each answers.slice(0, -1) as other (other.label)}
      <button type="button" class="button" onclick={() => answer(other)}>{other.label}</button>
    {/each}
    <button class="button primary">{answers.at(-1)!.label}</button>
  {/snippet}
</Dialog>
