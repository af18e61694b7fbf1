<!-- @component A saved match as a replay, or one of its rounds under review. -->
<script lang="ts">
  import type { Match } from '@inarow/session';
  import { useApp } from '../app.svelte.js';
  import Review from '../coach/Review.svelte';
  import { openReview } from '../game/commands.js';
  import Replay from '../game/Replay.svelte';
  import Title from '../ui/Title.svelte';

  /** `review` counts rounds from 1. */
  let { id, review }: { id: string; review: number | null } = $props();
  const app = useApp();

  let match = $state.raw<Match | null>();
  const reviewed = $derived(review === null ? undefined : match?.rounds[review - 1]);
  $effect(() => {
    if (match === undefined) void app.find(id).then((found) => (match = found));
  });
</script>

<Title text={review === null ? 'Replay' : 'Review'} />

{#if match && review === null}
  <Replay {match} review={(round) => openReview(match!, round)} />
{:else if match && reviewed}
  <Review {match} round={reviewed} />
{:else if match !== undefined}
  <div class="sheet">
    <h1>That game is not on this device</h1>
    <p>
      This address works only where the game was played. To send a game to someone, use Share.
      <a href="#/history">See the games that are here.</a>
    </p>
  </div>
{/if}
