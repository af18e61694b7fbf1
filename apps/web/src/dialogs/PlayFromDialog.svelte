<!-- @component The form that starts a game against a bot from a position. -->
<script lang="ts">
  import {
    capitalised,
    DEFAULT_LEVEL,
    ladderOf,
    LEVELS,
    middleRung,
    range,
    rungOf,
    setupAgainst,
  } from '@inarow/session';
  import { useApp } from '../app.svelte.js';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { LADDER, seatLabel } from './form.js';
  import RungField from './RungField.svelte';

  const app = useApp();
  const position = app.from!;

  const LEVEL_OPTIONS = [
    ...LEVELS.map((value) => ({ value, label: capitalised(value) })),
    ...(ladderOf(position.game) ? [LADDER] : []),
  ];
  const sides = range(1, position.game.seats).map((value) => ({
    value,
    label: seatLabel(position, value),
  }));

  let level = $state<string>(
    LEVELS.find((each) => each === app.preferences.opponent) ?? DEFAULT_LEVEL,
  );
  const isLadder = $derived(rungOf(level) !== null);
  let seat = $state(position.turn ?? 1);

  const close = (): void => void (app.dialog = null);

  function start(): void {
    close();
    void app.start(setupAgainst(position, level, seat), position);
  }
</script>

<Dialog title="Play from here" onclose={close} onsubmit={start}>
  <Choice
    legend="Computer"
    options={LEVEL_OPTIONS}
    value={isLadder ? LADDER.value : level}
    onchange={(value) => (level = value === LADDER.value ? middleRung(position.game) : value)}
  />
  {#if isLadder}
    <RungField
      legend="Computer"
      game={position.game}
      spec={level}
      onchange={(spec) => (level = spec)}
    />
  {/if}
  <Choice legend="You play" options={sides} value={seat} onchange={(value) => (seat = value)} />

  {#snippet footer()}
    <button type="button" class="button" onclick={close}>Cancel</button>
    <button class="button primary">Start</button>
  {/snippet}
</Dialog>
