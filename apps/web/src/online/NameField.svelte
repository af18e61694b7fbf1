<!-- @component The name that the others will see. It starts as the one that was last used. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { useApp } from '../app.svelte.js';
  import { sentence } from '../sentence.js';
  import { membershipOf } from './club/membership.svelte.js';

  let { name = $bindable(), problem }: { name: string; problem: string | null } = $props();
  const app = useApp();
  const id = $props.id();

  const membership = membershipOf(app);
  let placeholder = $state('Guest');

  /** A name that is kept with a passphrase does not change. */
  const kept = $derived(membership.player?.isKept ? membership.player.name : null);

  onMount(async () => {
    const last = await app.store.online.name();
    // A blank name keeps the last one.
    if (last !== null && last !== placeholder) name ||= placeholder = last;
  });
</script>

<div class="field">
  <label class="field">
    <span class="caption">Your name</span>
    <input
      class="input"
      autocomplete="nickname"
      spellcheck="false"
      dir="auto"
      aria-invalid={problem !== null}
      aria-describedby={id}
      {placeholder}
      readonly={kept !== null}
      bind:value={() => kept ?? name, (typed) => (name = typed)}
    />
  </label>
  <p {id} class="problem" aria-live="polite">{problem && sentence(problem)}</p>
</div>
