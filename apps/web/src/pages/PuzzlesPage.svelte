<script lang="ts">
  import { newGame } from '@inarow/engine';
  import { gameTitle, type Settings } from '@inarow/session';
  import {
    dailyPuzzle,
    dailyText,
    PUZZLE_GAMES,
    streaksOf,
    streakText,
  } from '@inarow/session/coach';
  import { useApp } from '../app.svelte.js';
  import { timeToday } from '../platform/today.svelte.js';
  import { coverOf } from '../scenes.js';
  import Icon from '../ui/Icon.svelte';
  import type { IconName } from '../ui/icons.js';
  import Picture from '../ui/Picture.svelte';
  import Title from '../ui/Title.svelte';

  const app = useApp();

  let settings = $state.raw<Settings>();
  const streaks = $derived(settings && streaksOf(settings, timeToday()));
  $effect(() => {
    void app.revision;
    void app.store.settings.read().then((read) => (settings = read));
  });
</script>

{#snippet course(id: string, icon: IconName, title: string, about: string, standing = '')}
  <li class={['card', id]}>
    <Icon name={icon} />
    <div>
      <h2><a href="#/puzzles/{id}">{title}</a></h2>
      <p>{about}</p>
      <p class="standing">{standing}</p>
    </div>
  </li>
{/snippet}

<Title text="Puzzles" />

<div class="sheet">
  <h1>Puzzles</h1>
  <ul role="list" class="courses">
    {@render course(
      'daily',
      'daily',
      'Daily puzzle',
      `Today it is ${gameTitle(newGame(dailyPuzzle(timeToday()).game).game)}.`,
      streaks && dailyText(streaks),
    )}
    {@render course(
      'mixed',
      'puzzles',
      'Every game',
      'Find the win, one puzzle after another.',
      streaks && streakText(streaks),
    )}
    {@render course(
      'drill',
      'review',
      'Your mistakes',
      'Put right the moves that lost your own games.',
    )}
  </ul>

  <h2>One game</h2>
  <ul role="list" class="games">
    {#each PUZZLE_GAMES as { title, game } (game)}
      <li>
        <Picture position={coverOf(game)} />
        <h3><a href="#/puzzles/{game}">{title}</a></h3>
      </li>
    {/each}
  </ul>
</div>

<style>
  .sheet {
    gap: var(--s4);
  }
  ul {
    display: grid;
    gap: var(--s3);
  }
  .courses {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16rem), 1fr));
    gap: var(--s2);
  }
  .games {
    grid-template-columns: repeat(auto-fill, minmax(max(6rem, 14%), 1fr));
  }
  li {
    position: relative;
  }
  .card {
    display: flex;
    gap: var(--s3);
    padding: var(--s4);
  }
  .card div {
    min-width: 0;
  }
  .daily {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  h2 {
    font-size: var(--text-l);
  }
  h3 {
    margin-top: var(--s2);
    font-size: var(--text-m);
  }
  p {
    margin-top: var(--s1);
    font-size: var(--text-m);
    line-height: 1.3;
  }
  .standing {
    font-weight: 700;
  }
  a {
    color: inherit;
    text-decoration: none;
    outline: none;
  }
  /* The whole card is the link. */
  a::after {
    position: absolute;
    inset: 0;
    border-radius: var(--round-l);
    content: '';
  }
  a:focus-visible::after {
    outline: 0.1875rem solid var(--link);
    outline-offset: 0.125rem;
  }
  a:hover {
    text-decoration: underline;
  }
</style>
