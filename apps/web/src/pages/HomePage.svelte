<script lang="ts">
  import {
    currentRound,
    addedPresets,
    GAMES,
    gameOf,
    gameTitle,
    HUMAN,
    LESSON_TITLES,
    LEVELS,
    playerLabel,
    quickSetup,
    statusText,
    VARIANTS,
    type Match,
    type Preset,
  } from '@inarow/session';
  import { untrack } from 'svelte';
  import { useApp } from '../app.svelte.js';
  import { ONLINE, RATINGS } from '../chunks.js';
  import { lineUp } from '../game/facts.js';
  import { hasServer } from '../platform/server.js';
  import { MY_LEVEL } from '../preferences.svelte.js';
  import { coverOf } from '../scenes.js';
  import Choice from '../ui/Choice.svelte';
  import Icon from '../ui/Icon.svelte';
  import Picture from '../ui/Picture.svelte';
  import Title from '../ui/Title.svelte';

  const app = useApp();
  const id = $props.id();

  const OPPONENTS = [
    { value: HUMAN, label: hasServer() ? 'A friend here' : 'A friend' },
    ...LEVELS.map((spec) => ({ value: spec, label: playerLabel({ spec }) })),
    { value: MY_LEVEL, label: 'My level' },
  ];

  const isMyLevel = $derived(app.preferences.opponent === MY_LEVEL);
  /** These have no ladder, so the middle level stands in for the user's own. */
  const OWN_GAMES = addedPresets();
  const STAND_IN = 'medium';

  function play(preset: Preset): Promise<void> {
    const { game } = preset.setup;
    if (isMyLevel && !OWN_GAMES.includes(preset)) return app.startAtMyLevel(game);
    return app.start(quickSetup(game, isMyLevel ? STAND_IN : app.preferences.opponent));
  }

  let ratings = $state.raw<Record<string, string>>();
  $effect(() => {
    void app.revision;
    if (!isMyLevel) return;
    let isLatest = true;
    void untrack(async () => {
      const read = await (await app.load(RATINGS, 'My level'))?.presetRatings(app.store);
      if (isLatest) ratings = read;
    });
    return () => (isLatest = false);
  });

  let unfinished = $state.raw<Match | null>(null);
  $effect(() => {
    void [app.revision, app.game];
    void untrack(() => app.unfinished()).then((match) => (unfinished = match));
  });
</script>

{#snippet about(preset: Preset)}
  {#if isMyLevel && OWN_GAMES.includes(preset)}
    <strong>Unrated, against {playerLabel({ spec: STAND_IN })}</strong>
  {:else if isMyLevel}
    <strong>Your rating: {ratings?.[preset.setup.game] ?? '…'}</strong>
  {/if}
  {preset.summary}
{/snippet}

<Title />

<div class="sheet">
  <div class={['hero', { busy: unfinished }]}>
    <div class="words">
      <h1>Get them <span>in a row.</span></h1>
      <p class="muted">Four games of lines, against friends or bots from gentle to merciless.</p>
      {#if hasServer()}
        <div class="buttons">
          <a class="button primary" href="#/lobby"><Icon name="online" />Find an opponent</a>
          <button type="button" class="button" onclick={() => app.invite()}>
            <Icon name="share" />Invite a friend online
          </button>
        </div>
      {/if}
    </div>
    {#if unfinished}
      {const match = $derived(unfinished)}
      {const round = $derived(currentRound(match))}
      <div class="resume">
        <Picture position={round.position} looks={round.seats} ended={round.result !== null} />
        <div>
          <h2>{gameTitle(gameOf(match))}</h2>
          <p>{lineUp(match)}</p>
          <p>{statusText(round)}</p>
        </div>
        <button type="button" class="button primary" onclick={() => app.resume(match.id)}>
          Continue
        </button>
      </div>
    {/if}
  </div>

  {#if ONLINE.module}<ONLINE.module.YourGames />{/if}

  <div class="against">
    <span class="caption" aria-hidden="true">Play against</span>
    <Choice
      legend="Play against"
      hideLegend
      options={OPPONENTS}
      value={app.preferences.opponent}
      onchange={(spec) => app.preferences.setOpponent(spec)}
    />
    {#if isMyLevel}
      <p class="muted">
        An opponent that follows your rating, which is on a scale of bots. <a href="#/progress">
          See your progress.
        </a>
      </p>
    {/if}
  </div>

  <ul role="list" class="games">
    {#each [...OWN_GAMES, ...GAMES] as preset, at (preset)}
      <li>
        <Picture position={coverOf(preset.setup.game)} />
        <h2>
          <button
            type="button"
            aria-label="Play {preset.title}"
            aria-describedby="{id}-{at}"
            onclick={() => play(preset)}
          >
            {preset.title}
          </button>
        </h2>
        <p class="muted" id="{id}-{at}">{@render about(preset)}</p>
      </li>
    {/each}
  </ul>

  <section class="variants" aria-labelledby="{id}-variants">
    <h2 class="caption" id="{id}-variants">Gomoku by club rules</h2>
    {#each VARIANTS as preset, at (preset)}
      <button
        type="button"
        class="card"
        aria-label="Play {preset.title}"
        aria-describedby="{id}-variant-{at}"
        onclick={() => play(preset)}
      >
        <b>{preset.title}</b>
        <span class="muted" id="{id}-variant-{at}">{@render about(preset)}</span>
      </button>
    {/each}
  </section>

  <div class="more">
    <a class="button" href="#/progress"><Icon name="progress" />Progress</a>
    <a class="button" href="#/puzzles/daily"><Icon name="daily" />Daily puzzle</a>
    <a class="button" href="#/puzzles/drill"><Icon name="review" />Your mistakes</a>
    <a class="button" href="#/studies"><Icon name="studies" />Your studies</a>
    <a class="button" href="#/editor"><Icon name="edit" />Set up a position</a>
    {#each Object.entries(LESSON_TITLES) as [id, title] (id)}
      <a class="button" href="#/learn/{id}"><Icon name="learn" />{title}</a>
    {/each}
    <button type="button" class="button" onclick={() => (app.dialog = 'setup')}>
      <Icon name="options" />Custom game
    </button>
    <button type="button" class="button" onclick={() => (app.dialog = 'import')}>
      <Icon name="open" />Import
    </button>
  </div>
  {#if hasServer()}<p class="about"><a href="#/about">About inarow</a></p>{/if}
</div>

<style>
  .sheet {
    gap: var(--s4);
    max-width: 80rem;
    padding-top: var(--s2);
  }
  .hero {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s3);
    align-items: center;
  }
  h1 {
    font-size: clamp(1.875rem, 1rem + 3.6vw, 4.25rem);
    font-weight: 800;
    letter-spacing: -0.04em;
  }
  h1 span {
    text-decoration: underline var(--accent) 0.11em;
    text-decoration-skip-ink: none;
    text-underline-offset: 0.12em;
    display: inline-block;
  }
  .words p {
    margin-top: var(--s2);
    font-size: clamp(0.9375rem, 0.8rem + 0.5vw, 1.1875rem);
    line-height: 1.35;
  }
  .buttons {
    margin-top: var(--s3);
  }
  @media (max-width: 30rem) {
    .buttons .button {
      flex: auto;
    }
  }
  .resume {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: var(--s3);
    align-items: center;
    padding: var(--s2) var(--s3) var(--s2) var(--s2);
    border: 1px solid var(--rule);
    border-radius: 1rem;
    background: var(--card);
    box-shadow: var(--lift);
  }
  .resume > :global(span) {
    width: var(--picture, 4rem);
  }
  .resume > div {
    flex: 1 1 6rem;
    min-width: 0;
  }
  .resume p {
    color: var(--muted);
    font-size: var(--text-s);
    line-height: 1.35;
  }
  .resume button:active {
    scale: none;
  }
  h2 {
    font-size: 1.125rem;
  }
  .against {
    display: grid;
    gap: var(--s1);
  }
  .against p {
    font-size: var(--text-s);
    line-height: 1.3;
  }
  strong {
    display: block;
    color: var(--text);
  }
  .games,
  .more {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(8rem, 40%)), 1fr));
    gap: var(--s4) var(--s3);
  }
  li {
    position: relative;
  }
  li h2 {
    margin-top: var(--s2);
  }
  li p {
    font-size: var(--text-s);
    line-height: 1.3;
  }
  li button {
    letter-spacing: inherit;
    outline: none;
  }
  /* The whole card is the button. */
  li button::after,
  .resume button::after {
    position: absolute;
    inset: 0;
    border-radius: var(--round);
    content: '';
  }
  li button:focus-visible::after {
    outline: 0.1875rem solid var(--link);
    outline-offset: 0.375rem;
  }
  li :global(.surface) {
    border-radius: 4%;
    box-shadow: var(--lift);
  }
  li > :global(span) {
    transition: translate var(--calm) var(--ease);
  }
  @media (hover: hover) {
    li:hover > :global(span) {
      translate: 0 -0.375rem;
    }
  }
  .variants {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 13rem), 1fr));
    gap: var(--s2);
  }
  .variants h2 {
    grid-column: 1 / -1;
    font-size: var(--text-m);
  }
  .variants button {
    display: flex;
    flex-direction: column;
    padding: var(--s2) var(--s3);
    border-radius: var(--round);
    line-height: 1.3;
    text-align: start;
  }
  .variants span {
    font-size: var(--text-s);
  }
  .more {
    row-gap: var(--s2);
    margin-top: var(--s2);
  }
  .about {
    font-size: var(--text-m);
    text-align: center;
  }
  .more .button {
    padding-inline: var(--s2);
  }

  @media (min-width: 48rem) {
    .sheet {
      gap: var(--s5);
      padding: clamp(1rem, 5vh, 4rem) var(--s5) var(--s6);
    }
    .hero {
      min-height: 8.5rem;
      margin-bottom: var(--s2);
    }
    .busy {
      grid-template-columns: minmax(0, 1fr) min(48%, 28rem);
    }
    .resume {
      --picture: 6rem;
      gap: var(--s4);
      padding: var(--s3) var(--s4) var(--s3) var(--s3);
      border-radius: var(--round-l);
    }
    .against {
      grid-template-columns: auto minmax(0, 30rem) minmax(min(12rem, 20%), 1fr);
      gap: var(--s4);
      align-items: center;
      justify-content: start;
    }
    .caption {
      font-size: var(--text-m);
    }
    .games {
      grid-template-columns: repeat(auto-fit, minmax(min(100%, max(8rem, 21%)), 1fr));
      gap: var(--s5);
    }
    .more {
      grid-template-columns: repeat(auto-fit, minmax(min(100%, max(9rem, 30%)), 1fr));
    }
    h2 {
      font-size: 1.5rem;
    }
    li h2 {
      margin-top: var(--s4);
    }
    li p,
    .resume p {
      margin-top: 0.125rem;
      font-size: var(--text-m);
    }
  }
  @media (min-width: 68rem) {
    .more {
      grid-template-columns: repeat(auto-fit, minmax(min(100%, max(9rem, 18%)), 1fr));
    }
  }
</style>
