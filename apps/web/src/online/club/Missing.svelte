<!-- @component The page of something that the server has not sent, or does not have. -->
<script lang="ts">
  import type { Refusal } from '@inarow/session/remote';
  import { sentence } from '../../sentence.js';
  import Message from '../../ui/Message.svelte';

  let { what, problem }: { what: string; problem: Refusal | null } = $props();
</script>

{#if problem === null}
  <p class="loading">Loading…</p>
{:else}
  {const isUnknown = $derived(problem.code === 'not-found' || problem.code === 'malformed')}
  <Message
    title={isUnknown ? `There is no such ${what}` : `The ${what} cannot be reached`}
    text={isUnknown
      ? 'Check that the link is whole. If it is, this server no longer has what it led to.'
      : `${sentence(problem.message)} This page keeps trying.`}
  >
    <a class="button primary" href="#/lobby">Go to the lobby</a>
  </Message>
{/if}
