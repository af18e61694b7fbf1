<!-- @component The half of a form that picks the game, its board and its rules. -->
<script lang="ts">
  import {
    capitalised,
    dimensionsOf,
    inWords,
    ruleOptionsOf,
    shortStartOf,
    withDimension,
    withGame,
    withRule,
    type Dimension,
    type Setup,
  } from '@inarow/session';
  import Choice from '../ui/Choice.svelte';
  import { gameIn } from './form.js';
  import GamePicker from './GamePicker.svelte';

  /** `isEmpty` leaves out the random start, which an online match and a study cannot have. */
  let { setup = $bindable(), isEmpty = false }: { setup: Setup; isEmpty?: boolean } = $props();

  const LABELS: Record<Dimension['name'], string> = {
    width: 'Width',
    height: 'Height',
    k: 'In a row',
    players: 'Players',
  };

  const game = $derived(gameIn(setup));
  const dimensions = $derived(dimensionsOf(setup));
  const shortStart = $derived(isEmpty ? null : shortStartOf(game));
</script>

<GamePicker game={setup.game} onchange={(spec) => (setup = withGame(setup, spec))} />

{#if dimensions.length > 0}
  <fieldset class="four">
    <legend class="unseen">Custom board</legend>
    {#each dimensions as { name, value, choices } (name)}
      <label class="field">
        <span class="caption">{LABELS[name]}</span>
        <select
          class="input"
          {value}
          onchange={({ currentTarget }) =>
            (setup = withDimension(setup, name, Number(currentTarget.value)))}
        >
          {#each choices as choice (choice)}<option value={choice}>{choice}</option>{/each}
        </select>
      </label>
    {/each}
  </fieldset>
{/if}

{#each ruleOptionsOf(game) as { name, label, choices, chosen, help } (name)}
  <div class="field">
    <Choice
      legend={label}
      options={choices.map(({ value, label }) => ({ value, label: capitalised(label) }))}
      value={chosen.value}
      onchange={(value) => (setup = withRule(setup, name, value))}
    />
    <p class="muted">{help}</p>
  </div>
{/each}

{#if shortStart !== null}
  <Choice
    legend="Start from"
    options={[
      { value: null, label: 'An empty board' },
      { value: shortStart, label: `${capitalised(inWords(shortStart))} open squares` },
    ]}
    value={setup.empty}
    onchange={(empty) => (setup = { ...setup, empty })}
  />
{/if}

<style>
  .four {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(4rem, 21%)), 1fr));
    gap: var(--s2);
  }
  p {
    font-size: var(--text-s);
    line-height: 1.35;
  }
</style>
