<!-- @component The four games, by their pictures. -->
<script lang="ts">
  import { newGame } from '@inarow/engine';
  import { GAMES, gameTitle } from '@inarow/session';
  import { coverOf } from '../scenes.js';
  import Picture from '../ui/Picture.svelte';

  /** `game` is a spec. One with other rules counts as the same game. */
  let { game, onchange }: { game: string; onchange: (spec: string) => void } = $props();
  const id = $props.id();

  const titleOf = (spec: string): string => gameTitle(newGame(spec).game);
</script>

<fieldset>
  <legend class="unseen">Game</legend>
  <div>
    {#each GAMES as { setup, title } (title)}
      <label class="game pick">
        <input
          type="radio"
          name={id}
          checked={titleOf(setup.game) === titleOf(game)}
          onchange={() => onchange(setup.game)}
        />
        <Picture position={coverOf(setup.game)} />
        {title}
      </label>
    {/each}
  </div>
</fieldset>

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
