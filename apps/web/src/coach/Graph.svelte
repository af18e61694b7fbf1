<!-- @component Each seat's chances through a game, with its mistakes. It is also a slider over the moves. -->
<script lang="ts">
  import type { Round } from '@inarow/session';
  import { percent, TONES, type Report } from '@inarow/session/coach';
  import { colourOf } from './voice.js';

  let {
    round,
    report,
    at,
    show,
  }: { round: Round; report: Report; at: number; show: (at: number) => void } = $props();

  const { graph } = $derived(report);
  const first = $derived(graph[0]!.at);
  const last = $derived(graph.at(-1)!.at);
  const here = $derived(graph[Math.max(0, at - first)]!);
  const said = $derived(
    round.seats.map(({ name }, seat) => `${name} ${percent(here.chances[seat]!)}`),
  );

  /** In hundredths of the graph's width. */
  const xOf = (at: number): number => (100 * Math.max(0, at - first)) / Math.max(1, last - first);
  /** The seats are stacked from the bottom up, so this is the top of a seat's band. */
  const yOf = (chances: readonly number[], seat: number): number =>
    100 - 100 * chances.slice(0, seat).reduce((sum, chance) => sum + chance, 0);
  const bandOf = (seat: number): string =>
    `0,100 ${graph.map(({ at, chances }) => `${xOf(at)},${yOf(chances, seat)}`).join(' ')} 100,100`;
</script>

<div class="graph">
  <div class="plot">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
      {#each [...round.seats.keys()].reverse() as index (index)}
        <polygon points={bandOf(index + 1)} data-colour={colourOf(round, index + 1)} />
      {/each}
      <path class="middle" d="M0 50H100" />
    </svg>
    <i class="cursor" style:left="{xOf(at)}%"></i>
    {#each report.moves.filter(({ isMistake }) => isMistake) as move (move.index)}
      <i
        class={['dot', { turning: move === report.turningPoint }]}
        data-tone={TONES[move.label]}
        style:left="{xOf(move.index + 1)}%"
        style:top="{yOf(
          graph[move.index + 1 - first]!.chances,
          Math.min(move.seat, round.seats.length - 1),
        )}%"
      ></i>
    {/each}
  </div>
  <input
    type="range"
    aria-label="Graph of the game"
    aria-valuetext="After move {here.at}: {said.join(', ')}"
    title={said.join(', ')}
    min={first}
    max={last}
    value={at}
    oninput={({ currentTarget }) => show(currentTarget.valueAsNumber)}
  />
</div>

<style>
  .graph {
    position: relative;
    width: 100%;
    height: 100%;
    padding: 0.375rem var(--s2);
    border-radius: var(--round);
    background: var(--slate-lit);
    forced-color-adjust: none;
  }
  .graph:has(:focus-visible) {
    outline: 0.1875rem solid var(--link);
    outline-offset: 0.125rem;
  }
  .plot {
    position: relative;
    height: 100%;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: 0.25rem;
  }
  polygon {
    fill: var(--ink);
  }
  .middle {
    stroke: var(--slate-lit);
    stroke-dasharray: 3 3;
    vector-effect: non-scaling-stroke;
  }
  i {
    position: absolute;
  }
  .cursor {
    inset-block: -0.25rem;
    width: 0.1875rem;
    border-radius: 1rem;
    background: var(--chalk);
    box-shadow: 0 0 0 1px var(--slate);
    translate: -50% 0;
  }
  .dot {
    width: 0.5rem;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--tone);
    box-shadow: 0 0 0 1.5px var(--slate);
    translate: -50% -50%;
  }
  .turning {
    width: 0.875rem;
    border: 2px solid var(--chalk);
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    cursor: pointer;
  }
</style>
