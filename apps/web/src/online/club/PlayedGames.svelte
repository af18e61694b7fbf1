<!-- @component A player's finished games, newest first, a page at a time. -->
<script lang="ts">
  import { changeText, playedText, termsText, type PlayedGame } from '@inarow/session/club';
  import type { Club } from '@inarow/session/remote';
  import Listing from './Listing.svelte';
  import Pending from './Pending.svelte';
  import { Reading } from './reading.svelte.js';
  import Row from './Row.svelte';
  import { Sending } from './sending.svelte.js';

  let { club, id }: { club: Club; id: string } = $props();

  const list = new Reading(() => club.read('games', { id }));
  const sending = new Sending();

  const more = (shown: readonly PlayedGame[], before: string): Promise<void> =>
    sending.send(
      () => club.read('games', { id, before }),
      ({ games, next }) => (list.value = { games: [...shown, ...games], next }),
    );

  const dayOf = (date: number): string =>
    new Date(date).toLocaleDateString(undefined, { dateStyle: 'medium' });
</script>

{#if list.value}
  {const { games, next } = $derived(list.value)}
  <Listing title="Games" items={games} key={(game) => `${game.id}/${game.round}`} empty="None yet.">
    {#snippet row(game)}
      <Row
        title={playedText(game)}
        detail="{termsText(game)} · {dayOf(game.date)}"
        note={game.change === null ? '' : changeText(game.change)}
        href="#/played/{game.id}/{game.round}"
      />
    {/snippet}
    {#if next !== null}
      <button type="button" class="button" onclick={() => more(games, next)}>Older games</button>
    {/if}
    {#if sending.failure}<p class="problem" role="alert">{sending.failure}</p>{/if}
  </Listing>
{:else}
  <Pending problem={list.problem} />
{/if}
