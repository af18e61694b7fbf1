<!-- @component How the user is getting on at one game, and the ways to get better at it. -->
<script lang="ts">
  import { newGame } from '@inarow/engine';
  import { levelsText, plural } from '@inarow/session';
  import { ratingText, type GameProgress } from '@inarow/session/progress';
  import { useApp } from '../app.svelte.js';
  import { puzzleAddress } from '../route.js';
  import Icon from '../ui/Icon.svelte';
  import RatingPlot from './RatingPlot.svelte';

  let { progress }: { progress: GameProgress } = $props();
  const app = useApp();
  const id = $props.id();

  const { spec, title, summary, rating, levels, evenGame, accuracy, weaknesses, puzzles } =
    $derived(progress);
  const { game } = $derived(newGame(spec));
</script>

{#snippet figure(name: string, value: string | null | undefined, basis: string | null | undefined)}
  <div>
    <dt class="caption">{name}</dt>
    <dd>
      {#if value}<b>{value}</b> <span class="muted">{basis}</span>
      {:else}<span class="muted">None yet</span>{/if}
    </dd>
  </div>
{/snippet}

<li class={['card', { played: rating ?? accuracy }]} aria-labelledby={id}>
  <div>
    <h2 {id}>{title}</h2>
    {#if summary !== title}<p class="muted">{summary.replace(`${title}: `, '')}</p>{/if}
  </div>
  <dl>
    {#if evenGame}
      {@render figure(
        'Rating',
        rating && ratingText(rating),
        rating && plural(rating.points.length, 'game'),
      )}
    {/if}
    {@render figure(
      'Accuracy',
      accuracy && `${accuracy.mean}%`,
      accuracy && plural(accuracy.games, 'game'),
    )}
    {#if game.seats === 2}
      {@render figure(
        'Puzzle rating',
        puzzles && `${puzzles.rating}`,
        puzzles && plural(puzzles.count, 'puzzle'),
      )}
    {/if}
  </dl>
  {#if rating}<RatingPlot points={rating.points} {levels} />{/if}
  {#if levels.length > 0}<p class="muted">Levels: {levelsText(game)}</p>{/if}
  {#if weaknesses.length > 0}
    <div class="missed">
      <h3 class="caption">What you miss most</h3>
      {#each weaknesses as { motif, name, idea, count } (motif)}
        <a class="button" href={puzzleAddress(spec, motif)}>
          <Icon name="puzzles" />
          <span>
            {name}, missed {['once', 'twice'][count - 1] ?? `${count} times`}<small>{idea}</small>
          </span>
        </a>
      {/each}
    </div>
  {/if}
  <div class="buttons">
    {#if evenGame}
      <button
        type="button"
        class="button primary"
        aria-describedby={id}
        onclick={() => app.start(evenGame)}
      >
        <Icon name="play" />Play at my level
      </button>
    {/if}
    {#if game.seats === 2}
      <a class="button" href={puzzleAddress(spec)} aria-describedby={id}>Puzzles</a>
    {/if}
  </div>
</li>

<style>
  li {
    display: flex;
    flex-direction: column;
    gap: var(--s3);
    min-width: 0;
    padding: var(--s4);
  }
  .played {
    grid-column: 1 / -1;
  }
  p,
  dd,
  small {
    font-size: var(--text-s);
    line-height: 1.3;
  }
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 4.75rem), 1fr));
    max-width: 30rem;
    gap: var(--s2);
  }
  b {
    display: block;
    font: 700 1.75rem/1.15 var(--display);
    letter-spacing: -0.02em;
  }
  .missed {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(16rem, 40%)), 1fr));
    gap: var(--s1) var(--s2);
  }
  h3 {
    grid-column: 1 / -1;
    font-family: inherit;
    letter-spacing: 0;
  }
  .missed a {
    justify-content: start;
    padding: var(--s2) var(--s3);
    overflow-wrap: anywhere;
    text-align: start;
  }
  small {
    display: block;
    font-weight: 400;
  }
  .buttons {
    margin-top: auto;
  }
</style>
