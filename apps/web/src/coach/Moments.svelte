<!-- @component Each player's accuracy, and a button for each of their key moments. -->
<script lang="ts">
  import { describeMove, type Round } from '@inarow/session';
  import { TONES, type Report } from '@inarow/session/coach';
  import Token from '../game/Token.svelte';

  interface Props {
    round: Round;
    /** Null while the review runs. The rows keep their room, so that the page does not jump. */
    report: Report | null;
    at: number;
    show: (at: number) => void;
  }

  let { round, report, at, show }: Props = $props();
</script>

<ul role="list" aria-label="Accuracy and key moments">
  {#each round.seats as { name }, index (index)}
    {const summary = $derived(report?.summary[index])}
    {const moments = $derived(report?.moments.filter(({ seat }) => seat === index + 1) ?? [])}
    <li>
      <Token position={round.position} looks={round.seats} seat={index + 1} />
      <bdi class="wide">{name}</bdi>
      {#if summary && summary.accuracy !== null}
        <span class="accuracy" title="Accuracy">
          <span class="wide muted">Accuracy</span> <b>{summary.accuracy}%</b>
        </span>
      {/if}
      <div>
        {#each moments as moment (moment.index)}
          <button
            type="button"
            aria-label="Key moment at move {moment.number}: {describeMove(
              moment.move,
            )}, {moment.label}"
            aria-current={at === moment.index + 1}
            onclick={() => show(moment.index + 1)}
          >
            {moment.number}<span class="wide">. {moment.move}</span>
            <span data-tone={TONES[moment.label]}>{moment.sign}</span>
          </button>
        {/each}
        <span class={['wide muted', { unseen: moments.length > 0 }]}>{summary?.text}</span>
      </div>
    </li>
  {/each}
</ul>

<style>
  ul {
    --token: 1.25rem;
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0.125rem var(--s2);
    font-size: var(--text-s);
    line-height: 1.2;
  }
  li,
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.125rem;
    align-items: center;
    min-width: 0;
  }
  li {
    position: relative;
    flex: 1 1 auto;
    column-gap: var(--s1);
  }
  div {
    min-height: 2rem;
  }
  button {
    min-width: 2rem;
    min-height: 2rem;
    padding-inline: 0.1875rem;
    border-radius: 0.5rem;
    background: var(--well);
    font-weight: 650;
    white-space: nowrap;
  }
  @media (hover: hover) {
    button:hover {
      background: var(--rule);
    }
  }
  button[aria-current='true'] {
    background: var(--selected);
    color: var(--on-selected);
    forced-color-adjust: none;
  }
  [data-tone] {
    padding-inline: 0.125rem;
    border-radius: 0.25rem;
    background: var(--tone);
    color: var(--on-tone);
    font-size: 0.75rem;
    font-weight: 800;
  }
  /* A phone has room only for the tokens and the numbers. */
  @media not ((min-aspect-ratio: 6/5) and (min-width: 56rem) and (min-height: 36rem)) {
    .wide {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
  @media (min-aspect-ratio: 6/5) and (min-width: 56rem) and (min-height: 36rem) {
    ul {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: var(--s1);
    }
    li {
      column-gap: var(--s2);
    }
    bdi {
      flex: 1 1 4rem;
      min-width: 0;
      font-weight: 700;
    }
    b {
      font: 700 1rem var(--display);
    }
    div {
      gap: var(--s1);
      width: 100%;
    }
    button {
      padding-inline: var(--s2);
    }
  }
</style>
