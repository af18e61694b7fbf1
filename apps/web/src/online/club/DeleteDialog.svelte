<!-- @component Asks before an account is deleted. A kept name needs its passphrase. -->
<script lang="ts">
  import type { Player } from '@inarow/session/club';
  import type { Club } from '@inarow/session/remote';
  import { useApp } from '../../app.svelte.js';
  import Dialog from '../../ui/Dialog.svelte';
  import TextField from '../TextField.svelte';
  import { membershipOf } from './membership.svelte.js';
  import { Sending } from './sending.svelte.js';

  let { club, player, onclose }: { club: Club; player: Player; onclose: () => void } = $props();
  const app = useApp();

  const sending = new Sending();
  let passphrase = $state('');

  function done(): void {
    onclose();
    app.notices.news('Your account is deleted.');
  }

  const remove = (): Promise<void> =>
    sending.send(() => membershipOf(app).becoming(() => club.deleteAccount(passphrase)), done);
</script>

<Dialog title="Delete your account?" {onclose} onsubmit={remove}>
  <p class="club">
    The name <bdi>{player.name}</bdi>, its ratings and its profile go for good, and games in play
    are resigned. Your opponents keep their games, and this browser keeps its History.
  </p>
  {#if player.isKept}
    <TextField label="Passphrase" autocomplete="current-password" bind:value={passphrase} />
  {/if}
  {#if sending.failure}<p class="problem" role="alert">{sending.failure}</p>{/if}

  {#snippet footer()}
    <button type="button" class="button" onclick={onclose}>Cancel</button>
    <button class="button primary">Delete account</button>
  {/snippet}
</Dialog>
