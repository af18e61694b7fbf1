<script lang="ts">
  import { newGame } from '@inarow/engine';
  import { gameTitle, type Settings } from '@inarow/session';
  import {
    dailyPuzzle,
    dailyText,
    MOTIFS,
    motifsOf,
    PUZZLE_GAMES,
    puzzleRatingOf,
    streaksOf,
    streakText,
  } from '@inarow/session/coach';
  import { useApp } from '../app.svelte.js';
  import { timeToday } from '../platform/today.svelte.js';
  import { puzzleAddress } from '../route.js';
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
      'Wins and defences, near your own rating.',
      streaks && streakText(streaks),
    )}
    {@render course(
      'drill',
      'review',
      'Your mistakes',
      'The key moments of your own games. They come back, turned or mirrored, until they stick.',
    )}
  </ul>

  <h2>One game</h2>
  <ul role="list" class="games">
    {#each PUZZLE_GAMES as { title, game } (game)}
      {const own = $derived(settings && puzzleRatingOf(settings.preferences, game))}
      <li class="card">
        <div class="game">
          <Picture position={coverOf(game)} />
          <div>
            <h3><a href={puzzleAddress(game)}>{title}</a></h3>
            <p class="muted">Your rating: {own?.rating ?? 'none yet'}</p>
          </div>
        </div>
        <ul role="list" class="motifs" aria-label="Motifs of {title}">
          {#each motifsOf(newGame(game).game) as motif (motif)}
            <li>
              <a class="button" href={puzzleAddress(game, motif)} title={MOTIFS[motif].idea}>
                {MOTIFS[motif].name}
              </a>
            </li>
          {/each}
        </ul>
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
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 18rem), 1fr));
  }
  .games > li {
    flex-direction: column;
  }
  .game {
    position: relative;
    display: grid;
    grid-template-columns: min(5rem, 30%) 1fr;
    gap: var(--s3);
    align-items: center;
  }
  .motifs {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s2);
  }
  .motifs a {
    padding-inline: var(--s3);
    font-size: var(--text-m);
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
    font-size: var(--text-l);
  }
  p {
    margin-top: var(--s1);
    font-size: var(--text-m);
    line-height: 1.3;
  }
  .standing {
    font-weight: 700;
  }
  :is(h2, h3) a {
    color: inherit;
    text-decoration: none;
    outline: none;
  }
  /* The whole card is the link, up to its motifs. */
  :is(h2, h3) a::after {
    position: absolute;
    inset: 0;
    border-radius: var(--round-l);
    content: '';
  }
  :is(h2, h3) a:focus-visible::after {
    outline: 0.1875rem solid var(--link);
    outline-offset: 0.125rem;
  }
  :is(h2, h3) a:hover {
    text-decoration: underline;
  }
</style>
