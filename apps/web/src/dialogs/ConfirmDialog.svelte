<!-- @component Asks before a command that would destroy a game, a result or a streak. -->
<script lang="ts">
  import { useApp } from '../app.svelte.js';
  import type { Command } from '../game/commands.js';
  import Dialog from '../ui/Dialog.svelte';

  let { command }: { command: Command } = $props();
  const app = useApp();

  const close = (): void => void (app.asking = null);

  function confirm(): void {
    void app.run(command);
    close();
  }
</script>

<Dialog title="Are you sure?" onclose={close} onsubmit={confirm}>
  <p>{command.question}</p>

  {#snippet footer()}
    <button type="button" class="button" onclick={close}>Cancel</button>
    <button class="button primary">{command.label}</button>
  {/snippet}
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
