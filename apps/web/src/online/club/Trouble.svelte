<!-- @component Says that the user is banned, signed out from elsewhere, or cut off. -->
<script lang="ts">
  import { useApp } from '../../app.svelte.js';
  import { sentence } from '../../sentence.js';
  import { membershipOf } from './membership.svelte.js';

  const { trouble, storedName } = $derived(membershipOf(useApp()));
</script>

{#if trouble}
  <p class="trouble" role="alert">
    {#if trouble.code === 'unknown-token'}
      You are no longer signed in as <bdi>{storedName}</bdi>.
      <a href="#/account">Sign in again</a>, or play on under another name.
    {:else}
      {sentence(trouble.message)}
      {trouble.code === 'banned' ? 'You can no longer play here.' : 'Trying again…'}
    {/if}
  </p>
{/if}
