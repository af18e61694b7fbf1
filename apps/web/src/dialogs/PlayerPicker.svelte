<!-- @component Who plays a seat: a person, a level, or under More any other bot. -->
<script lang="ts">
  import { splitSpec } from '@inarow/engine/internal';
  import { BOTS, capitalised, HUMAN, LEVELS, playerLabel } from '@inarow/session';
  import Choice from '../ui/Choice.svelte';

  let {
    legend,
    spec,
    onchange,
  }: { legend: string; spec: string; onchange: (spec: string) => void } = $props();

  const MORE = 'more';
  const OTHERS = BOTS.slice(LEVELS.length);
  const OPTIONS = [
    ...[HUMAN, ...LEVELS].map((value) => ({ value, label: playerLabel({ spec: value }) })),
    { value: MORE, label: 'More' },
  ];

  const { name, options } = $derived(splitSpec(spec));
  const other = $derived(OTHERS.find((bot) => bot.name === name));
</script>

<Choice
  {legend}
  hideLegend
  options={OPTIONS}
  value={other ? MORE : name}
  onchange={(value) => onchange(value === MORE ? OTHERS[0]!.name : value)}
/>
{#if other}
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
