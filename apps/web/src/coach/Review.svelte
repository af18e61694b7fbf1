<!-- @component The review of a round, and the ways on from it: trying again, and analysis. -->
<script lang="ts">
  import { writeRecord } from '@inarow/engine';
  import { historyOf } from '@inarow/engine/internal';
  import { gameTitle, offerIn, reviewFileNameOf, type Match, type Round } from '@inarow/session';
  import { Reviewer, type Explorer, type Trainer } from '@inarow/session/coach';
  import { studyOfRecord, StudyStore } from '@inarow/session/study';
  import { onDestroy, untrack } from 'svelte';
  import { useApp } from '../app.svelte.js';
  import Board from '../boards/Board.svelte';
  import { commandsOf } from '../game/commands.js';
  import Heading from '../game/Heading.svelte';
  import MoveList from '../game/MoveList.svelte';
  import Speech from '../game/Speech.svelte';
  import BoardLayout from '../game/BoardLayout.svelte';
  import Toolbar from '../game/Toolbar.svelte';
  import { download } from '../platform/download.js';
  import { thinker } from '../platform/thinker.js';
  import Analysis from './Analysis.svelte';
  import Graph from './Graph.svelte';
  import Legend from './Legend.svelte';
  import LineMoves from './LineMoves.svelte';
  import Moments from './Moments.svelte';
  import Progress from './Progress.svelte';
  import Training from './Training.svelte';
  import { spoken } from './voice.js';

  const props: { match: Match; round: Round } = $props();
  const app = useApp();
  const { match, round: whole } = untrack(() => ({ ...props }));
  const history = historyOf(whole.position);
  const reviewer = new Reviewer(whole, { thinker, home: { store: app.store, matchId: match.id } });
  onDestroy(() => reviewer.close());

  let trainer = $state.raw<Trainer | null>(null);
  let explorer = $state.raw<Explorer | null>(null);

  const now = $derived($reviewer);
  const { report, round, line, at } = $derived(now);
  const judged = $derived(new Map(report?.moves.map((move) => [move.index + 1, move])));
  const controls = $derived({ active: false, notes: now.marks, play: () => {} });
  const show = (to: number): void => void reviewer.goTo(to);

  const switchLine = (kind: 'refutation' | 'better'): boolean =>
    reviewer.showLine(offerIn(now.offers, kind).pressed ? null : kind);

  function analyse(): void {
    explorer = reviewer.analyse();
    app.enterLayer(() => (explorer = null));
  }

  function tryAgain(): void {
    trainer = reviewer.tryAgain();
    app.enterLayer(() => (trainer = null));
  }

  /** A second visit finds the study that the first one made. */
  async function openAsStudy(): Promise<void> {
    const { study } = await new StudyStore(app.store).add(studyOfRecord(reviewer.annotated()!));
    await app.openStudy(study, whole.position.moves.slice(0, at));
  }

  const commands = $derived(
    commandsOf(now.offers, {
      moment: { icon: 'forward', run: () => reviewer.toMoment() },
      mistake: { icon: 'step', short: 'Mistake', run: () => reviewer.toMistake() },
      refutation: { icon: 'threats', run: () => switchLine('refutation') },
      better: { icon: 'hint', short: 'Better', run: () => switchLine('better') },
      analysis: { icon: 'analysis', run: analyse },
      again: { icon: 'restart', run: tryAgain },
    }),
  );

  const done = $derived(`${Math.floor(now.progress * 100)}%`);
  const reviewCommands = $derived(
    commandsOf(now.reviewOffers, {
      retry: { icon: 'restart', run: () => reviewer.retry() },
      deepen: {
        icon: 'speed',
        short: now.phase === 'deepening' ? done : undefined,
        run: () => reviewer.deepen(),
      },
      export: {
        icon: 'download',
        run: () => download(reviewFileNameOf(match), writeRecord(reviewer.annotated()!)),
      },
      study: { icon: 'studies', run: openAsStudy },
    }),
  );
  const facts = $derived([
    gameTitle(whole.position.game),
    ...(now.depth > 1 ? [`Depth ${now.depth}`] : []),
  ]);
</script>

{#if trainer}
  <Training {trainer} leave={{ label: 'Review', icon: 'review', run: app.leaveLayer }} />
{:else if explorer}
  <Analysis {explorer} onclose={app.leaveLayer} />
{:else}
  <BoardLayout roomy below={18.5} game={round.position.game}>
    {#snippet top()}
      <Heading title="Review" {facts} />
    {/snippet}
    {#snippet message()}
      <Speech>
        <b>{line?.title ?? spoken(now.text, whole)}</b>
        <p>{spoken(now.why, whole)}</p>
      </Speech>
      <Legend marks={now.marks} round={whole} />
      <p class={['turning muted', { spare: !now.problem && now.marks.length > 0 }]}>
        {now.problem || (report && spoken(report.turningText, whole))}
      </p>
    {/snippet}
    {#snippet board()}
      <Board
        position={round.position}
        looks={round.seats}
        ended={round.result !== null}
        {controls}
      />
    {/snippet}
    {#snippet bottom()}
      <Moments round={whole} {report} {at} {show} />
      <div class="whole">
        <div class="graph">
          {#if report}
            <Graph round={whole} {report} {at} {show} />
          {:else if now.phase === 'running'}
            <Progress label="Review" done={now.progress} />
          {/if}
        </div>
        <Toolbar label="The review" slim commands={reviewCommands} />
      </div>
      {#if line}
        <LineMoves round={whole} {line} step={(steps) => reviewer.step(steps)} />
      {:else}
        <MoveList round={whole} {history} {at} {show} {judged} />
      {/if}
      <div class="commands"><Toolbar tight {commands} /></div>
    {/snippet}
  </BoardLayout>
{/if}

<style>
  .turning {
    min-height: 1lh;
    padding-inline: var(--s1);
    font-size: var(--text-s);
    line-height: 1.25;
  }
  /* On a phone the legend takes its place. */
  .spare,
  .commands :global(.primary svg) {
    display: none;
  }
  .whole {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: var(--s1);
    align-items: center;
    justify-content: center;
  }
  .whole > :global(*) {
    max-width: 100%;
  }
  .graph {
    display: flex;
    flex: 1 1 7rem;
    min-width: 0;
    align-items: center;
    height: 2.75rem;
  }
  @media (min-aspect-ratio: 6/5) and (min-width: 56rem) and (min-height: 36rem) {
    .spare {
      display: block;
    }
    .turning {
      margin-bottom: var(--s1);
    }
    .commands :global([role='group'] .button.primary) {
      flex-grow: 6;
      font-size: var(--text-m);
    }
    .whole > :global(*) {
      flex: 1 1 100%;
    }
    .graph {
      height: clamp(2.75rem, 8vh, 6rem);
    }
  }
</style>
