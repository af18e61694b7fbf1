<!-- @component The form that makes an online match. -->
<script lang="ts">
  import {
    capitalised,
    gameSummary,
    quickSetup,
    range,
    SLOW_CLOCKS,
    USUAL_CLOCKS,
  } from '@inarow/session';
  import {
    matchOfInvitation,
    ME,
    OPEN,
    SEAT_CHOICES,
    type Invitation,
  } from '@inarow/session/remote';
  import { onDestroy } from 'svelte';
  import { useApp } from '../app.svelte.js';
  import ClockField from '../dialogs/ClockField.svelte';
  import { gameIn, seatLabel } from '../dialogs/form.js';
  import GameFields from '../dialogs/GameFields.svelte';
  import GameForm from '../dialogs/GameForm.svelte';
  import WinsField from '../dialogs/WinsField.svelte';
  import { sentence } from '../sentence.js';
  import Choice from '../ui/Choice.svelte';
  import Picture from '../ui/Picture.svelte';
  import { invite } from './connect.js';
  import NameField from './NameField.svelte';
  import { nameProblem } from './names.js';
  import RatedField from './RatedField.svelte';
  import { fitted, withSeat } from './seats.js';
  import TextField from './TextField.svelte';

  const app = useApp();

  const CHOICES = SEAT_CHOICES.map((value) => ({ value, label: capitalised(value) }));
  const STARTERS = [
    { value: ME, label: 'You' },
    { value: OPEN, label: 'They' },
  ];

  const { challenged, from } = app;

  /** Only its game is used. */
  let setup = $state.raw(quickSetup(from?.game.spec));
  let chosenSeats = $state.raw<string[]>([...range(2, from?.turn ?? 1).map(() => OPEN), ME]);
  let clock = $state<string | null>(null);
  let wins = $state<number | null>(null);
  let rated = $state(false);
  let name = $state('');
  let typedOpponent = $state('');
  let failure = $state<string | null>(null);
  let isSending = $state(false);
  let isOpen = true;
  onDestroy(() => (isOpen = false));

  const against = $derived(challenged && (challenged.id ?? typedOpponent.trim()));
  const seats = $derived(fitted(chosenSeats, gameIn(setup).seats));

  function problemWith(terms: Partial<Invitation>): string | undefined {
    const checked = matchOfInvitation({ game: setup.game, ...terms }, app.store.environment);
    return checked.ok ? undefined : checked.error.message;
  }

  const clockProblem = $derived(problemWith({ clock }));
  const winsProblem = $derived(problemWith({ wins }));
  const ratedProblem = $derived(problemWith({ seats, rated }));

  async function send(): Promise<void> {
    if (isSending) return;
    if (against === '') return void (failure = 'Type the name of the player to challenge.');
    [isSending, failure] = [true, null];
    const opened = await invite(
      app,
      { ...from?.toJSON(), game: setup.game, seats, clock, wins, rated, against },
      name,
    );
    isSending = false;
    if (!opened.ok) failure = sentence(opened.error.message);
    else if (isOpen) app.play(opened.value, 'push');
    else await opened.value.close();
  }
</script>

<GameForm
  title={challenged ? `Challenge ${challenged.name}` : 'Invite a friend'}
  action={isSending ? 'Creating…' : challenged ? 'Send challenge' : 'Create link'}
  isValid={!clockProblem && !winsProblem && !ratedProblem && !nameProblem(name)}
  {failure}
  onsubmit={send}
>
  {#snippet game()}
    {#if from}
      <figure>
        <Picture position={from} label="The position to start from" />
        <figcaption class="muted">
          {gameSummary(from.game)}. Every round starts from this position, and is not rated.
        </figcaption>
      </figure>
    {:else}
      <GameFields bind:setup isEmpty />
    {/if}
  {/snippet}
  {#snippet players()}
    {#if challenged?.id === null}
      <TextField label="Their kept name" autocomplete="off" bind:value={typedOpponent} />
    {/if}
    <NameField bind:name problem={nameProblem(name)} />
    {#if challenged}
      <Choice
        legend="Who starts"
        options={STARTERS}
        value={seats[0]}
        onchange={(first) => (chosenSeats = first === ME ? [ME] : [OPEN, ME])}
      />
    {:else}
      {#each seats as seat, at (at)}
        <Choice
          legend={from
            ? seatLabel(from, at + 1)
            : `Seat ${at + 1}${at === 0 ? ', which starts' : ''}`}
          options={CHOICES}
          value={seat}
          onchange={(choice) => (chosenSeats = withSeat(seats, at, choice))}
        />
      {/each}
    {/if}
    <ClockField
      {clock}
      choices={[...USUAL_CLOCKS, ...SLOW_CLOCKS]}
      problem={clockProblem}
      onchange={(chosen) => (clock = chosen)}
    />
  {/snippet}
  {#snippet terms()}
    <WinsField {wins} problem={winsProblem} onchange={(typed) => (wins = typed)} />
    {#if !from}<RatedField bind:rated problem={ratedProblem} />{/if}
  {/snippet}
</GameForm>

<style>
  figure {
    display: grid;
    grid-template-columns: min(100%, 30dvh, 22rem);
    gap: var(--s2);
    justify-content: center;
    margin: 0;
    font-size: var(--text-s);
  }
</style>
