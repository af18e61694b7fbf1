<!-- @component A name and a passphrase, in a form that password managers understand. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import TextField from '../TextField.svelte';
  import type { Sending } from './sending.svelte.js';

  interface Props {
    title: string;
    /** What the name starts as. */
    name: string;
    passphraseKind: 'new-password' | 'current-password';
    sending: Sending;
    onsubmit: (name: string, passphrase: string) => unknown;
    /** What the user should know first. */
    children: Snippet;
  }

  let { title, name, passphraseKind, sending, onsubmit, children }: Props = $props();
  const id = $props.id();

  let passphrase = $state('');
  let repeated = $state('');
  const isNew = $derived(passphraseKind === 'new-password');

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (name.trim() === '' || passphrase === '') sending.failure = 'Give a name and a passphrase.';
    else if (isNew && repeated !== passphrase) sending.failure = 'The two passphrases differ.';
    else onsubmit(name.trim(), passphrase);
  }
</script>

<form class="card stack" aria-labelledby={id} novalidate onsubmit={submit}>
  <h2 {id}>{title}</h2>
  <p class="aside">{@render children()}</p>
  <TextField label="Name" autocomplete="username" bind:value={name} />
  <TextField label="Passphrase" autocomplete={passphraseKind} bind:value={passphrase} />
  {#if isNew}
    <TextField label="Passphrase again" autocomplete={passphraseKind} bind:value={repeated} />
  {/if}
  <button class={['button', { primary: isNew }]} aria-disabled={sending.isBusy}>{title}</button>
  {#if sending.failure}<p class="problem" role="alert">{sending.failure}</p>{/if}
</form>
