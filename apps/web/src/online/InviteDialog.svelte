<!-- @component The form that makes an online match. -->
<script lang="ts">
  import { capitalised, quickSetup, SLOW_CLOCKS, USUAL_CLOCKS } from '@inarow/session';
  import { matchOfInvitation, ME, SEAT_CHOICES, type Invitation } from '@inarow/session/remote';
  import { onDestroy } from 'svelte';
  import { useApp } from '../app.svelte.js';
  import ClockField from '../dialogs/ClockField.svelte';
  import { gameIn } from '../dialogs/form.js';
  import GameFields from '../dialogs/GameFields.svelte';
  import GameForm from '../dialogs/GameForm.svelte';
  import WinsField from '../dialogs/WinsField.svelte';
  import { sentence } from '../sentence.js';
  import Choice from '../ui/Choice.svelte';
  import { invite } from './connect.js';
  import NameField from './NameField.svelte';
  import { nameProblem } from './names.js';
  import { fitted, withSeat } from './seats.js';

  const app = useApp();

  const CHOICES = SEAT_CHOICES.map((value) => ({ value, label: capitalised(value) }));

  /** Only its game is used. */
  let setup = $state.raw(quickSetup());
  let chosenSeats = $state.raw([ME]);
  let clock = $state<string | null>(null);
  let wins = $state<number | null>(null);
  let name = $state('');
  let failure = $state<string | null>(null);
  let isSending = $state(false);
  let isOpen = true;
  onDestroy(() => (isOpen = false));

  const seats = $derived(fitted(chosenSeats, gameIn(setup).seats));

  function problemWith(terms: Partial<Invitation>): string | undefined {
    const checked = matchOfInvitation({ game: setup.game, ...terms }, app.store.environment);
    return checked.ok ? undefined : checked.error.message;
  }

  const clockProblem = $derived(problemWith({ clock }));
  const winsProblem = $derived(problemWith({ wins }));

  async function send(): Promise<void> {
    if (isSending) return;
    [isSending, failure] = [true, null];
    const opened = await invite(app, { game: setup.game, seats, clock, wins }, name);
    isSending = false;
    if (!opened.ok) failure = sentence(opened.error.message);
    else if (isOpen) app.play(opened.value, 'push');
    else await opened.value.close();
  }
</script>

<GameForm
  title="Invite a friend"
  action={isSending ? 'Creating…' : 'Create link'}
  isValid={!clockProblem && !winsProblem && !nameProblem(name)}
  {failure}
  onsubmit={send}
>
  {#snippet game()}
    <GameFields bind:setup isOnline />
  {/snippet}
  {#snippet players()}
    <NameField bind:name problem={nameProblem(name)} />
    {#each seats as seat, at (at)}
      <Choice
        legend="Seat {at + 1}{at === 0 ? ', which starts' : ''}"
        options={CHOICES}
        value={seat}
        onchange={(choice) => (chosenSeats = withSeat(seats, at, choice))}
      />
    {/each}
    <ClockField
      {clock}
      choices={[...USUAL_CLOCKS, ...SLOW_CLOCKS]}
      problem={clockProblem}
      onchange={(chosen) => (clock = chosen)}
    />
  {/snippet}
  {#snippet terms()}
    <WinsField {wins} problem={winsProblem} onchange={(typed) => (wins = typed)} />
  {/snippet}
</GameForm>
