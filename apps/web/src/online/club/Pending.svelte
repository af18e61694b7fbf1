<!-- @component Stands in for something that the server has not sent. -->
<script lang="ts">
  import type { Refusal } from '@inarow/session/remote';
  import { sentence } from '../../sentence.js';

  let { problem }: { problem: Refusal | null } = $props();
</script>

{#if problem}
  <p class="problem" role="alert">{sentence(problem.message)}</p>
{:else}
  <p class="loading">Loading…</p>
{/if}
