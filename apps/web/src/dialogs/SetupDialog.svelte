<script lang="ts">
  import { COLOURS, fillMarkers, setupProblems } from '@inarow/session';
  import { useApp } from '../app.svelte.js';
  import { sentence } from '../sentence.js';
  import Dialog from '../ui/Dialog.svelte';
  import { readWins } from './form.js';
  import GameFields from './GameFields.svelte';
  import SeatFields from './SeatFields.svelte';

  const app = useApp();
  const id = $props.id();

  let form: HTMLElement;
  let setup = $state.raw(app.preferences.setup);

  /** A field of the type `number` would report text such as `3-` as empty, which is a single game. */
  let typedWins = $state('');
  const problems = $derived(setupProblems(setup));
  const winsProblem = $derived(
    Number.isNaN(setup.wins)
      ? `"${typedWins.trim()}" is not a number of wins`
      : problems.find(({ field }) => field === 'wins')?.message,
  );
  const markers = $derived(fillMarkers(setup.players.map(({ marker }) => marker.trim())));
  const close = (): void => void (app.dialog = null);

  function start(): void {
    if (problems.length === 0) {
      app.preferences.setSetup(setup);
      return void app.start(setup);
    }
    form.querySelector('.problem:not(:empty)')?.scrollIntoView({ block: 'center' });
    form.querySelector<HTMLElement>('[aria-invalid="true"]')?.focus();
  }
</script>

<Dialog title="New game" wide onclose={close} onsubmit={start}>
  <div class="form" bind:this={form}>
    <div class="half"><GameFields bind:setup /></div>
    <div class="half players">
      <h3 class="caption">Markers, names and who plays</h3>
      {#each setup.players as player, at (at)}
        <SeatFields
          label="Player {at + 1}"
          {player}
          colour={COLOURS[at]!}
          freeMarker={markers[at]!}
          problems={problems.filter((problem) => problem.player === at)}
          onchange={(changed) => (setup = { ...setup, players: setup.players.with(at, changed) })}
        />
      {/each}
      <div class="terms">
        <label class="field">
          <span class="caption">Who starts</span>
          <select
            class="input"
            bind:value={() => setup.starter, (starter) => (setup = { ...setup, starter })}
          >
            {#each setup.players as { name }, at (at)}
              <option value={at}>{name.trim() || `Player ${at + 1}`}</option>
            {/each}
            <option value="random">Drawn by lot</option>
          </select>
        </label>
        <label class="field">
          <span class="caption">Wins to play to</span>
          <input
            class="input"
            autocomplete="off"
            inputmode="numeric"
            placeholder="Single game"
            aria-invalid={!!winsProblem}
            aria-describedby={id}
            value={Number.isNaN(setup.wins) ? typedWins : (setup.wins ?? '')}
            oninput={({ currentTarget }) => {
              typedWins = currentTarget.value;
              setup = { ...setup, wins: readWins(typedWins) };
            }}
          />
        </label>
        <p {id} class="problem" aria-live="polite">
          {winsProblem && sentence(winsProblem)}
        </p>
      </div>
    </div>
  </div>

  {#snippet footer()}
    <button type="button" class="button" onclick={close}>Cancel</button>
    <button class="button primary start">Start</button>
  {/snippet}
</Dialog>

<style>
  .form,
  .half {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s4);
    align-content: start;
  }
  .players {
    gap: var(--s3);
  }
  h3 {
    margin-bottom: calc(-1 * var(--s1));
    font-family: inherit;
    letter-spacing: 0;
  }
  .terms {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(8rem, 40%)), 1fr));
    gap: var(--s1) var(--s2);
  }
  .terms p {
    grid-column: 1 / -1;
  }
  .start {
    min-width: min(9rem, 45%);
  }
  @media (min-width: 48rem) {
    .form {
      grid-template-columns: repeat(auto-fit, minmax(min(100%, max(19rem, 40%)), 1fr));
      gap: var(--s6);
    }
  }
</style>
