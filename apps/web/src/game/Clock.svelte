<!-- @component The time that one seat has left. A screen reader is told only when it gets low. -->
<script lang="ts">
  import {
    clockText,
    isHere,
    LOW_TIME,
    runningSeat,
    SYSTEM,
    timesLeft,
    untilClockChanges,
    type Round,
  } from '@inarow/session';

  /** The round must have a clock. */
  let { round, seat }: { round: Round; seat: number } = $props();

  let ticks = $state(0);
  const player = $derived(round.seats[seat - 1]!);
  const running = $derived(runningSeat(round) === seat);
  const left = $derived.by(() => {
    void ticks;
    return timesLeft(round, SYSTEM.now())![seat - 1]!;
  });
  const low = $derived(left < LOW_TIME);
  /** Room for the longest text, so that nothing beside the clock moves as it runs down. */
  const width = $derived(
    Math.max(...[0, round.clock!.control.base].map((time) => clockText(time).length)),
  );

  $effect(() => {
    void ticks;
    if (!running || left === 0) return;
    const timer = setTimeout(() => ticks++, untilClockChanges(left));
    return () => clearTimeout(timer);
  });
</script>

<span class={['clock', { running, low }]} style:--width={width}>
  <span role="timer" aria-label="{player.name}'s clock{running ? ', running' : ''}">
    {clockText(left)}
  </span>
  <span class="unseen" aria-live="polite">
    {low && isHere(player) && round.result === null ? `${player.name} is short of time` : ''}
  </span>
</span>

<style>
  .clock {
    flex: none;
    /* A colon and a point are narrower than a digit, which leaves room for the padding. */
    min-width: calc(var(--width) * 1ch);
    padding-inline: 0.2em;
    border-radius: 0.3em;
    font: 700 var(--clock, 1.125rem) / 1.2 var(--font);
    font-variant-numeric: tabular-nums;
    text-align: center;
    white-space: nowrap;
  }
  .low {
    box-shadow: inset 0 0 0 2px var(--alarm);
  }
  .running {
    background: var(--chalk);
    color: var(--slate);
  }
  .running.low {
    background: var(--alarm);
    color: var(--chalk);
  }
</style>
