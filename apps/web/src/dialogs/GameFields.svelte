<!-- @component The half of the New Game form that picks the game, its board and its rules. -->
<script lang="ts">
  import { mnk, newGame, quarto } from '@inarow/engine';
  import {
    capitalised,
    GAMES,
    gameTitle,
    QUARTO_ENDGAME,
    ruleOptionsOf,
    specWith,
    withGame,
    type Setup,
  } from '@inarow/session';
  import { coverOf } from '../scenes.js';
  import Choice from '../ui/Choice.svelte';
  import Picture from '../ui/Picture.svelte';
  import { gameIn, withBoard, type BoardFields } from './form.js';
  import ModeList from './ModeList.svelte';

  let { setup = $bindable() }: { setup: Setup } = $props();
  const id = $props.id();

  const start = $derived(newGame(setup.game));
  const game = $derived(start.game);
  const board = $derived<BoardFields | null>(
    start.is(mnk) ? { ...start.details, players: game.seats } : null,
  );

  const range = (from: number, to: number): number[] =>
    Array.from({ length: to - from + 1 }, (_, step) => from + step);
</script>

{#snippet number(label: string, board: BoardFields, field: keyof BoardFields, values: number[])}
  <label class="field">
    <span class="caption">{label}</span>
    <select
      class="input"
      value={board[field]}
      onchange={({ currentTarget: { value } }) =>
        (setup = withBoard(setup, { ...board, [field]: Number(value) }))}
    >
      {#each values as value (value)}<option {value}>{value}</option>{/each}
    </select>
  </label>
{/snippet}

<fieldset>
  <legend class="unseen">Game</legend>
  <div class="four">
    {#each GAMES as preset (preset)}
      <label class="game pick">
        <input
          type="radio"
          name={id}
          checked={gameTitle(gameIn(preset.setup)) === gameTitle(game)}
          onchange={() => (setup = withGame(setup, preset.setup.game))}
        />
        <Picture position={coverOf(preset.setup.game)} />
        {preset.title}
      </label>
    {/each}
  </div>
</fieldset>

{#if board}
  <fieldset class="four">
    <legend class="unseen">Custom board</legend>
    {@render number('Width', board, 'width', range(3, 20))}
    {@render number('Height', board, 'height', range(3, 20))}
    {@render number('In a row', board, 'k', range(3, Math.max(board.width, board.height)))}
    {@render number('Players', board, 'players', range(2, 4))}
  </fieldset>
{/if}

{#each ruleOptionsOf(game) as { name, label, choices } (name)}
  <div class="field">
    <Choice
      legend={label}
      options={choices.map(({ value, label }) => ({ value, label: capitalised(label) }))}
      value={game.options[name]}
      onchange={(value) => (setup = withGame(setup, specWith(game, { [name]: value! })))}
    />
    <p class="muted">{choices.find(({ value }) => value === game.options[name])?.explanation}</p>
  </div>
{/each}

{#if start.is(quarto)}
  <Choice
    legend="Start from"
    options={[
      { value: null, label: 'An empty board' },
      { value: QUARTO_ENDGAME, label: 'Five open squares' },
    ]}
    value={setup.empty}
    onchange={(empty) => (setup = { ...setup, empty })}
  />
{/if}

<ModeList bind:setup />

<style>
  .four {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: var(--s2);
  }
  div.four {
    gap: var(--s1);
  }
  .game {
    display: grid;
    gap: var(--s1);
    padding: 0.3125rem;
    border-radius: var(--round);
    font-size: var(--text-s);
    font-weight: 650;
    text-align: center;
    white-space: nowrap;
  }
  p {
    font-size: var(--text-s);
    line-height: 1.35;
  }
</style>
