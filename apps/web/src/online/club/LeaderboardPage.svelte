<script lang="ts">
  import type { ClubAnswer } from '@inarow/session/club';
  import type { Club } from '@inarow/session/remote';
  import { useApp } from '../../app.svelte.js';
  import GamePicker from '../../dialogs/GamePicker.svelte';
  import Frame from './Frame.svelte';
  import { membershipOf } from './membership.svelte.js';
  import Pending from './Pending.svelte';
  import Ranking from './Ranking.svelte';
  import { Reading } from './reading.svelte.js';

  let { club }: { club: Club } = $props();
  const { choices } = membershipOf(useApp());

  const board = new Reading(() => club.read('leaderboard', { game: choices.game }));
</script>

{#snippet ranking(title: string, leaders: ClubAnswer<'leaderboard'>['people'])}
  <Ranking
    {title}
    columns={['Rating', 'Games']}
    rows={leaders.map(({ id, name, rating, games }, at) => ({
      ...{ id, name, rank: at + 1 },
      figures: [Math.round(rating), games],
    }))}
    empty="None yet."
  />
{/snippet}

<Frame title="Leaderboard">
  <div class="picker">
    <GamePicker game={choices.game} onchange={(game) => (choices.game = game)} />
  </div>
  {#if board.value}
    <div class="columns">
      {@render ranking('People', board.value.people)}
      {@render ranking('Bots', board.value.bots)}
    </div>
    <p class="aside">
      A player is listed after enough recent rated games that their rating has lost its question
      mark.
    </p>
  {:else}
    <Pending problem={board.problem} />
  {/if}
</Frame>

<style>
  .picker {
    display: grid;
    gap: var(--s2);
    max-width: 32rem;
  }
</style>
