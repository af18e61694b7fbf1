<!-- @component The form that makes a tournament. -->
<script lang="ts">
  import { LEVELS, playerLabel, SLOW_CLOCKS, USUAL_CLOCKS } from '@inarow/session';
  import { MOST_ENTRANTS } from '@inarow/session/club';
  import type { Club } from '@inarow/session/remote';
  import { useApp } from '../../app.svelte.js';
  import GamePicker from '../../dialogs/GamePicker.svelte';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import RatedField from '../RatedField.svelte';
  import TextField from '../TextField.svelte';
  import { membershipOf } from './membership.svelte.js';
  import { Sending } from './sending.svelte.js';

  let { club, onclose }: { club: Club; onclose: () => void } = $props();
  const membership = membershipOf(useApp());

  const CLOCKS = [...USUAL_CLOCKS, ...SLOW_CLOCKS].map((value) => ({ value, label: value }));
  const SIZES = Array.from({ length: MOST_ENTRANTS - 1 }, (_, at) => at + 2);

  const UNNAMED = 'Round robin';

  const sending = new Sending();
  const plan = $state({
    ...{ name: '', game: membership.choices.game, clock: '5+3' },
    ...{ rated: false, size: 8, levels: [] as string[] },
  });

  const make = (): Promise<void> =>
    sending.send(
      () =>
        club.act('makeTournament', { ...$state.snapshot(plan), name: plan.name.trim() || UNNAMED }),
      ({ id }) => (location.hash = `#/tournament/${id}`),
    );
</script>

{#if membership.player?.isKept}
  <Dialog title="New tournament" {onclose} onsubmit={make}>
    <TextField
      label="Name of the tournament"
      autocomplete="off"
      placeholder={UNNAMED}
      bind:value={plan.name}
    />
    <GamePicker game={plan.game} onchange={(game) => (plan.game = game)} />
    <Choice
      legend="Clock"
      options={CLOCKS}
      value={plan.clock}
      onchange={(clock) => (plan.clock = clock)}
    />
    <RatedField bind:rated={plan.rated} />
    <label class="field">
      <span class="caption">Places. Everyone plays everyone, once all are taken</span>
      <select class="input" bind:value={plan.size}>
        {#each SIZES as size (size)}<option value={size}>{size}</option>{/each}
      </select>
    </label>
    <fieldset>
      <legend class="caption">Built-in bots that take a place</legend>
      <div class="buttons">
        {#each LEVELS as spec (spec)}
          <label class="button pick">
            <input type="checkbox" value={spec} bind:group={plan.levels} />
            {playerLabel({ spec })}
          </label>
        {/each}
      </div>
    </fieldset>

    {#snippet footer()}
      {#if sending.failure}<p class="problem" role="alert">{sending.failure}</p>{/if}
      <button type="button" class="button" onclick={onclose}>Cancel</button>
      <button class="button primary">{sending.isBusy ? 'Creating…' : 'Create'}</button>
    {/snippet}
  </Dialog>
{:else}
  <Dialog title="New tournament" {onclose}>
    <p>To make a tournament, first keep your name with a passphrase. Entering one needs none.</p>

    {#snippet footer()}
      <a class="button primary" href="#/account">Keep your name</a>
    {/snippet}
  </Dialog>
{/if}

<style>
  legend {
    margin-bottom: var(--s1);
  }
  .pick {
    flex: auto;
    padding-inline: var(--s2);
  }
  label.button.pick:has(:checked) {
    background: var(--selected);
  }
  .problem {
    flex: 1 1 100%;
    min-width: 0;
  }
</style>
