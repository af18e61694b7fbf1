<!-- @component Where a guest gives a name and takes a seat. -->
<script lang="ts">
  import type { RemoteHost } from '@inarow/session/remote';
  import { sentence } from '../sentence.js';
  import { useApp } from '../app.svelte.js';
  import { idIn } from './club/addresses.js';
  import { membershipOf } from './club/membership.svelte.js';
  import { door } from './door.svelte.js';
  import NameField from './NameField.svelte';
  import { nameProblem } from './names.js';

  let { host, label }: { host: RemoteHost; label: string } = $props();
  const app = useApp();

  let name = $state('');
  let isSending = $state(false);

  async function join(event: SubmitEvent & { currentTarget: HTMLFormElement }): Promise<void> {
    event.preventDefault();
    if (nameProblem(name)) return event.currentTarget.querySelector('input')!.focus();
    if (isSending) return;
    isSending = true;
    const { notices } = app;
    notices.clearProblems();
    const joined = await door.pass((code) => host.join(name, code));
    isSending = false;
    // Someone else may have taken the last seat, and then this form has gone.
    if (!joined.ok) notices.problem(`You could not join. ${sentence(joined.error.message)}`);
  }

  const isChallenge = $derived(host.state.online!.invited !== null);
  const decline = (): Promise<unknown> =>
    membershipOf(app).act('withdraw', { id: idIn(host.state.online!.link) });
</script>

<form class="field" novalidate onsubmit={join}>
  <NameField bind:name problem={nameProblem(name)} />
  <button class="button primary">{isSending ? 'Joining…' : label}</button>
  {#if isChallenge}
    <button type="button" class="button" onclick={decline}>Decline</button>
  {:else}
    <p class="muted">No account is needed. To watch instead, just stay on this page.</p>
  {/if}
</form>

<style>
  p {
    margin-top: var(--s1);
    font-size: var(--text-s);
    line-height: 1.35;
  }
</style>
