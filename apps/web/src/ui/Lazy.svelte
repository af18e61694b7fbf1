<!-- @component A page whose code is fetched on demand, or the news that it could not be. -->
<script lang="ts" generics="Module">
  import { onMount, type Snippet } from 'svelte';
  import { NOT_LOADED, type OnDemand } from '../on-demand.svelte.js';
  import { reload } from '../platform/offline.js';
  import { hasServer, whenServerIsBack } from '../platform/server.js';
  import Message from './Message.svelte';

  let { code, children }: { code: OnDemand<Module>; children: Snippet<[Module]> } = $props();

  onMount(() => void code.load());
  $effect(() => (code.hasFailed && hasServer() ? whenServerIsBack(reload) : undefined));
</script>

{#if code.module}
  {@render children(code.module)}
{:else if code.hasFailed}
  <Message title="This page could not be loaded" text={NOT_LOADED}>
    <button type="button" class="button primary" onclick={reload}>Reload</button>
  </Message>
{:else}
  <p class="loading">Loading…</p>
{/if}
