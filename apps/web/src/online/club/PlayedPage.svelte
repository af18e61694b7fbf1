<!-- @component The replay of a round that the server holds. It is stored only if it is reviewed. -->
<script lang="ts">
  import { readMatches, type Match } from '@inarow/session';
  import type { Club } from '@inarow/session/remote';
  import { useApp } from '../../app.svelte.js';
  import { PAGES } from '../../chunks.js';
  import { openReview } from '../../game/commands.js';
  import { sentence } from '../../sentence.js';
  import Lazy from '../../ui/Lazy.svelte';
  import Message from '../../ui/Message.svelte';
  import Title from '../../ui/Title.svelte';
  import Missing from './Missing.svelte';
  import { Reading } from './reading.svelte.js';

  let { club, id, round }: { club: Club; id: string; round: number } = $props();
  const { store } = useApp();

  const record = new Reading(() => club.read('round', { id, round }));
  const read = $derived(record.value && readMatches(record.value.text, store.environment));

  async function review(played: Match): Promise<void> {
    // The history may have this round already, as one of a longer match.
    const { match } = await store.add(played);
    const at = match.rounds.findIndex((each) => each.id === played.rounds[0]!.id);
    openReview(match, at < 0 ? undefined : at + 1);
  }
</script>

{#if !read}
  <Missing what="game" problem={record.problem} />
{:else if !read.ok}
  <Message title="That game cannot be shown" text={sentence(read.error.message)} />
{:else}
  {const match = $derived(read.value[0]!)}
  <Title text="Replay" />
  <Lazy code={PAGES}>
    {#snippet children({ Replay })}<Replay {match} review={() => review(match)} />{/snippet}
  </Lazy>
{/if}
