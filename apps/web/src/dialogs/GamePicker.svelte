<!-- @component The four games, by their pictures, and the usual rules of gomoku by name. -->
<script lang="ts">
  import { newGame } from '@inarow/engine';
  import { addedPresets, GAMES, gameTitle, VARIANTS } from '@inarow/session';
  import { coverOf } from '../scenes.js';
  import Picture from '../ui/Picture.svelte';

  /** `game` is a spec. One with other rules counts as the same game. */
  let { game, onchange }: { game: string; onchange: (spec: string) => void } = $props();
  const id = $props.id();

  function boardOf(spec: string): string {
    const { name, options } = newGame(spec).game;
    return name === 'mnk' ? `${name} ${options.size} ${options.k}` : name;
  }

  const GOMOKU = GAMES.find(({ setup }) => setup.game === 'gomoku')!;
  const PAIRINGS = [GOMOKU, ...VARIANTS];

  const title = $derived(gameTitle(newGame(game).game));
  const pairing = $derived(PAIRINGS.find((each) => each.title === title));
</script>

<fieldset>
  <legend class="unseen">Game</legend>
  <div>
    {#each [...addedPresets(), ...GAMES] as { setup, title } (setup.game)}
      <label class="game pick">
        <input
          type="radio"
          name={id}
          checked={boardOf(setup.game) === boardOf(game)}
          onchange={() => onchange(setup.game)}
        />
        <Picture position={coverOf(setup.game)} />
        {title}
      </label>
    {/each}
  </div>
</fieldset>

{#if boardOf(game) === boardOf(GOMOKU.setup.game)}
  <label class="field">
    <span class="caption">Variant</span>
    <select
      class="input"
      value={pairing?.setup.game ?? game}
      onchange={({ currentTarget }) => onchange(currentTarget.value)}
    >
      {#each PAIRINGS as { setup, title } (title)}<option value={setup.game}>{title}</option>{/each}
      {#if !pairing}<option value={game}>{title}</option>{/if}
    </select>
  </label>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(4rem, 21%)), 1fr));
    gap: var(--s1);
  }
  .game {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s1);
    align-content: start;
    padding: 0.25rem;
    border-radius: var(--round);
    font-size: 0.75rem;
    font-weight: 650;
    text-align: center;
  }
</style>
