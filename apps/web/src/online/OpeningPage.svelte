<!-- @component Connects to the match of a link, and keeps trying while its server is away. -->
<script lang="ts">
  import type { Refusal } from '@inarow/session/remote';
  import { onMount } from 'svelte';
  import { useApp } from '../app.svelte.js';
  import { sentence } from '../sentence.js';
  import Message from '../ui/Message.svelte';
  import { openMatch } from './connect.js';

  let { id }: { id: string } = $props();
  const app = useApp();

  const RETRY_SECONDS = 3;
  let refusal = $state.raw<Refusal | null>(null);
  let retry: ReturnType<typeof setTimeout> | undefined;
  let isShown = true;

  const isUnknown = ({ code }: Refusal): boolean => code === 'not-found' || code === 'malformed';

  async function connect(): Promise<void> {
    const opened = await openMatch(app, id);
    if (opened.ok) return isShown ? app.play(opened.value, 'replace') : opened.value.close();
    if (!isShown) return;
    refusal = opened.error;
    const seconds = Math.max(refusal.retryAfter ?? 0, RETRY_SECONDS);
    if (!isUnknown(refusal)) retry = setTimeout(connect, seconds * 1000);
  }

  onMount(() => {
    void connect();
    return () => {
      isShown = false;
      clearTimeout(retry);
    };
  });
</script>

{#if refusal === null}
  <p class="loading">Connecting…</p>
{:else if isUnknown(refusal)}
  <Message
    title="There is no such match"
    text="Check that the link is whole. If it is, the server no longer has that match, so ask for a new link."
  />
{:else}
  <Message
    title="The match cannot be reached"
    text="{sentence(refusal.message)} This page keeps trying, and will open the match when it can."
  />
{/if}
