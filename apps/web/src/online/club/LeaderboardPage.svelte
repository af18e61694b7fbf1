<script lang="ts">
  import { NAMED_GAMES } from '@inarow/session';
  import type { ClubAnswer } from '@inarow/session/club';
  import type { Club } from '@inarow/session/remote';
  import { useApp } from '../../app.svelte.js';
  import Choice from '../../ui/Choice.svelte';
  import Frame from './Frame.svelte';
  import { membershipOf } from './membership.svelte.js';
  import Pending from './Pending.svelte';
  import Ranking from './Ranking.svelte';
  import { Reading } from './reading.svelte.js';

  let { club }: { club: Club } = $props();
  const { choices } = membershipOf(useApp());

  const OPTIONS = NAMED_GAMES.map(({ title, setup }) => ({ value: setup.game, label: title }));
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
  <Choice
    legend="Game"
    hideLegend
    options={OPTIONS}
    value={choices.game}
    onchange={(game) => (choices.game = game)}
  />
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
