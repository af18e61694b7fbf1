<!-- @component The seven modes. On a phone they start folded, to keep the players within reach. -->
<script lang="ts">
  import { MODES, withPlayersOf, type Setup } from '@inarow/session';
  import Icon from '../ui/Icon.svelte';
  import { modeOf } from './form.js';

  let { setup = $bindable() }: { setup: Setup } = $props();
  const id = $props.id();

  let open = $state(matchMedia('(min-width: 48rem)').matches);
  const chosen = $derived(modeOf(setup));
</script>

<details bind:open>
  <summary>
    Seven modes <span class="muted">Matches to {MODES[0]!.setup.wins} wins</span><Icon
      name="forward"
    />
  </summary>
  <div role="radiogroup" aria-label="Mode">
    {#each MODES as preset, mode (preset)}
      <label class="pick">
        <input
          type="radio"
          name={id}
          aria-label="Mode {mode}: {preset.title}. {preset.summary}"
          checked={mode === chosen}
          onchange={() => (setup = { ...withPlayersOf(preset.setup, setup), clock: setup.clock })}
        />
        <span class="number">{mode}</span>
        <b>{preset.title}</b>
        <span>{preset.summary}</span>
      </label>
    {/each}
  </div>
</details>

<style>
  details {
    border: 1px solid var(--rule);
    border-radius: var(--round);
  }
  summary {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s2);
    align-items: center;
    min-height: var(--touch);
    padding-inline: var(--s3) var(--s2);
    border-radius: var(--round);
    font-size: var(--text-m);
    font-weight: 650;
    cursor: pointer;
    list-style: none;
  }
  .muted {
    flex: 1;
    font-size: var(--text-s);
    font-weight: 400;
  }
  [open] summary :global(svg) {
    rotate: 90deg;
  }
  div {
    padding: 0 var(--s1) var(--s1);
  }
  label {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--s2);
    align-items: center;
    min-height: 2.25rem;
    padding-inline: var(--s2);
    border-radius: 0.5rem;
    font-size: var(--text-s);
    line-height: 1.15;
  }
  b {
    width: 6rem;
  }
  b + span {
    flex: 1 1 6rem;
  }
  .number {
    width: 0.75rem;
    font: 700 1rem var(--display);
  }
</style>
