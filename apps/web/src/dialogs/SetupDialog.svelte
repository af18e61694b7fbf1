<script lang="ts">
  import { COLOURS, fillMarkers, setupProblems, USUAL_CLOCKS } from '@inarow/session';
  import { useApp } from '../app.svelte.js';
  import ClockField from './ClockField.svelte';
  import { gameIn } from './form.js';
  import GameFields from './GameFields.svelte';
  import GameForm from './GameForm.svelte';
  import ModeList from './ModeList.svelte';
  import SeatFields from './SeatFields.svelte';
  import WinsField from './WinsField.svelte';

  const app = useApp();

  let setup = $state.raw(app.preferences.setup);

  const problems = $derived(setupProblems(setup));
  const problemIn = (name: 'wins' | 'clock'): string | undefined =>
    problems.find(({ field }) => field === name)?.message;
  const markers = $derived(fillMarkers(setup.players.map(({ marker }) => marker.trim())));

  function start(): void {
    app.preferences.setSetup(setup);
    void app.start(setup);
  }
</script>

<GameForm title="New game" action="Start" isValid={problems.length === 0} onsubmit={start}>
  {#snippet game()}
    <GameFields bind:setup />
    <ModeList bind:setup />
  {/snippet}
  {#snippet players()}
    <h3 class="caption">Markers, names and who plays</h3>
    {#each setup.players as player, at (at)}
      <SeatFields
        label="Player {at + 1}"
        game={gameIn(setup)}
        {player}
        colour={COLOURS[at]!}
        freeMarker={markers[at]!}
        problems={problems.filter((problem) => problem.player === at)}
        onchange={(changed) => (setup = { ...setup, players: setup.players.with(at, changed) })}
      />
    {/each}
    <ClockField
      clock={setup.clock ?? null}
      choices={USUAL_CLOCKS}
      problem={problemIn('clock')}
      onchange={(clock) => (setup = { ...setup, clock })}
    />
  {/snippet}
  {#snippet terms()}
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
    <WinsField
      wins={setup.wins}
      problem={problemIn('wins')}
      onchange={(wins) => (setup = { ...setup, wins })}
    />
  {/snippet}
</GameForm>
