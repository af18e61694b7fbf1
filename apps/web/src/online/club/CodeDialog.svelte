<script lang="ts">
  import { sentence } from '../../sentence.js';
  import Dialog from '../../ui/Dialog.svelte';
  import { door } from '../door.svelte.js';
  import TextField from '../TextField.svelte';

  let { failure }: { failure: string | null } = $props();
  let code = $state('');
</script>

<Dialog title="By invitation only" onclose={door.giveUp} onsubmit={() => door.enter(code)}>
  <p>New players need a code from whoever runs this server. It is asked for only once.</p>
  <div class="field">
    <TextField label="Invitation code" autocomplete="off" bind:value={code} />
    <p class="problem" role="alert">{failure && sentence(failure)}</p>
  </div>

  {#snippet footer()}
    <button type="button" class="button" onclick={door.giveUp}>Cancel</button>
    <button class="button primary">Continue</button>
  {/snippet}
</Dialog>
