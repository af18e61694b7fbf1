<!-- @component Hands seats of the running game to other people or bots. -->
<script lang="ts">
  import { withSeats, type Round, type Session } from '@inarow/session';
  import { untrack } from 'svelte';
  import Token from '../game/Token.svelte';
  import { sentence } from '../sentence.js';
  import Dialog from '../ui/Dialog.svelte';
  import PlayerPicker from './PlayerPicker.svelte';

  let { session, round, onclose }: { session: Session; round: Round; onclose: () => void } =
    $props();

  // Bots may start the next round behind the dialog, and the seats would then turn.
  const { seats, position } = untrack(() => round);
  const specs = $state(seats.map(({ spec }) => spec));
  const checked = $derived(withSeats(session.state.match, specs));

  function apply(): void {
    if (!checked.ok) return;
    for (const [seat, { index, spec }] of seats.entries()) {
      if (specs[seat] !== spec) session.setPlayer(index, specs[seat]!);
    }
    onclose();
  }
</script>

<Dialog title="Change players" {onclose} onsubmit={apply}>
  {#each seats as { name }, seat (seat)}
    <div class="seat">
      <h3><Token {position} looks={seats} seat={seat + 1} /><bdi>{name}</bdi></h3>
      <PlayerPicker legend={name} spec={specs[seat]!} onchange={(spec) => (specs[seat] = spec)} />
    </div>
  {/each}
  {#if !checked.ok}<p class="problem" role="alert">{sentence(checked.error.message)}</p>{/if}

  {#snippet footer()}
    <button type="button" class="button" onclick={onclose}>Cancel</button>
    <button class="button primary">Change</button>
  {/snippet}
</Dialog>

<style>
  .seat {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s2);
  }
  h3 {
    display: flex;
    gap: var(--s2);
    align-items: center;
    font-size: 1rem;
  }
  bdi {
    min-width: 0;
  }
</style>
