<!-- @component Hands seats of the running game to other people or bots. -->
<script lang="ts">
  import { changePlayers, pauseForNow, withSeats, type MatchHost } from '@inarow/session';
  import { onMount, untrack } from 'svelte';
  import Token from '../game/Token.svelte';
  import { sentence } from '../sentence.js';
  import Dialog from '../ui/Dialog.svelte';
  import PlayerPicker from './PlayerPicker.svelte';

  let { host, onclose }: { host: MatchHost; onclose: () => void } = $props();

  const { match, round } = untrack(() => host.state);
  const { seats, position } = round;
  const specs = $state(seats.map(({ spec }) => spec));
  const checked = $derived(withSeats(match, specs));
  let refusal = $state<string | null>(null);
  const problem = $derived(checked.ok ? refusal : checked.error.message);

  onMount(() => pauseForNow(host));

  async function apply(): Promise<void> {
    if (!checked.ok) return;
    // A seat that was left alone here keeps whatever another tab has given it meanwhile.
    const chosen = host.state.players.map(({ index, spec }) => {
      const at = seats.findIndex((seat) => seat.index === index);
      return specs[at] === seats[at]!.spec ? spec : specs[at]!;
    });
    const changed = await changePlayers(host, chosen);
    if (changed.ok) onclose();
    else refusal = `the players cannot be changed, because ${changed.error.message}`;
  }
</script>

<Dialog title="Change players" {onclose} onsubmit={apply}>
  {#each seats as { name }, seat (seat)}
    <div class="seat">
      <h3><Token {position} looks={seats} seat={seat + 1} /><bdi>{name}</bdi></h3>
      <PlayerPicker
        legend={name}
        game={position.game}
        spec={specs[seat]!}
        onchange={(spec) => (specs[seat] = spec)}
      />
    </div>
  {/each}
  {#if problem}<p class="problem" role="alert">{sentence(problem)}</p>{/if}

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
