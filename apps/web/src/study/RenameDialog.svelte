<script lang="ts">
  import { LONGEST_STUDY_NAME, type StudyBoard } from '@inarow/session/study';
  import { untrack } from 'svelte';
  import { sentence } from '../sentence.js';
  import Dialog from '../ui/Dialog.svelte';

  let { board, onclose }: { board: StudyBoard; onclose: () => void } = $props();

  let name = $state(untrack(() => board.state.study.name));
  let problem = $state('');

  function rename(): void {
    const renamed = board.rename(name);
    if (renamed.ok) onclose();
    else problem = sentence(renamed.error.message);
  }
</script>

<Dialog title="Rename the study" {onclose} onsubmit={rename}>
  <label class="field">
    <span class="caption">Name</span>
    <!-- svelte-ignore a11y_autofocus -->
    <input
      class="input"
      dir="auto"
      autofocus
      maxlength={LONGEST_STUDY_NAME}
      aria-invalid={problem !== ''}
      bind:value={name}
      onfocus={({ currentTarget }) => currentTarget.select()}
    />
  </label>
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}

  {#snippet footer()}
    <button type="button" class="button" onclick={onclose}>Cancel</button>
    <button class="button primary">Save</button>
  {/snippet}
</Dialog>
