<!-- @component Who plays a seat: a person, a level, the ladder, or under More any other bot. -->
<script lang="ts">
  import type { Game } from '@inarow/engine';
  import { splitSpec } from '@inarow/engine/internal';
  import {
    BOTS,
    capitalised,
    HUMAN,
    ladderOf,
    LEVELS,
    middleRung,
    playerLabel,
  } from '@inarow/session';
  import Choice from '../ui/Choice.svelte';
  import { LADDER } from './form.js';
  import RungField from './RungField.svelte';

  interface Props {
    legend: string;
    game: Game;
    spec: string;
    onchange: (spec: string) => void;
  }

  let { legend, game, spec, onchange }: Props = $props();

  const MORE = 'more';
  const OTHERS = BOTS.slice(LEVELS.length).filter((bot) => bot.name !== LADDER.value);
  const hasLadder = $derived(ladderOf(game) !== null);
  const kinds = $derived([
    ...[HUMAN, ...LEVELS].map((value) => ({ value, label: playerLabel({ spec: value }) })),
    ...(hasLadder ? [LADDER] : []),
    { value: MORE, label: 'More' },
  ]);

  const { name, options } = $derived(splitSpec(spec));
  const other = $derived(OTHERS.find((bot) => bot.name === name));

  function choose(kind: string): void {
    if (kind === LADDER.value) onchange(middleRung(game));
    else onchange(kind === MORE ? OTHERS[0]!.name : kind);
  }
</script>

<Choice {legend} hideLegend options={kinds} value={other ? MORE : name} onchange={choose} />
{#if hasLadder && name === LADDER.value}
  <RungField {legend} {game} {spec} {onchange} />
{:else if other}
  <div>
    <select
      class="input"
      aria-label="{legend}: bot"
      value={name}
      onchange={({ currentTarget }) => onchange(currentTarget.value)}
    >
      {#each OTHERS as bot (bot.name)}<option>{bot.name}</option>{/each}
    </select>
    <!-- A description names the options, if there are any. -->
    <input
      hidden={!other.description.includes('=')}
      class="input"
      aria-label="{legend}: options"
      placeholder="Options"
      autocapitalize="off"
      spellcheck="false"
      value={options}
      oninput={({ currentTarget: { value } }) => onchange(value ? `${name}:${value}` : name)}
    />
    <p class="muted">{capitalised(other.description)}.</p>
  </div>
{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(8rem, 40%)), 1fr));
    gap: var(--s1) var(--s2);
  }
  p {
    grid-column: 1 / -1;
    font-size: var(--text-s);
  }
</style>
