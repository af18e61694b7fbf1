<!-- @component A saved match, to step through without changing it. -->
<script lang="ts">
  import { historyOf } from '@inarow/engine/internal';
  import {
    commentsAfter,
    endingText,
    gameTitle,
    movedTo,
    moveText,
    playOnFrom,
    playOnOffer,
    scoreOf,
    statusText,
    unless,
    type Match,
  } from '@inarow/session';
  import { Explorer, noteAnalysis } from '@inarow/session/coach';
  import { useApp } from '../app.svelte.js';
  import Board from '../boards/Board.svelte';
  import Analysis from '../coach/Analysis.svelte';
  import ShareDialog from '../dialogs/ShareDialog.svelte';
  import { thinker } from '../platform/thinker.js';
  import type { Command } from './commands.js';
  import { factsOf } from './facts.js';
  import Heading from './Heading.svelte';
  import MoveList from './MoveList.svelte';
  import Players from './Players.svelte';
  import Status from './Status.svelte';
  import BoardLayout from './BoardLayout.svelte';
  import Toolbar from './Toolbar.svelte';

  /** `review` is given the number of the round, from 1. */
  let { match, review }: { match: Match; review: (round: number) => unknown } = $props();
  const app = useApp();

  let sharing = $state(false);
  let explorer = $state.raw<Explorer | null>(null);
  let index = $state(0);
  const whole = $derived(match.rounds[index]!);
  const history = $derived(historyOf(whole.position));
  let at = $derived(history.length - 1);
  const round = $derived(at === history.length - 1 ? whole : movedTo(whole, history[at]!));
  const { wins } = $derived(scoreOf({ ...match, rounds: match.rounds.slice(0, index + 1) }));
  const detail = $derived(
    endingText(round) || `Move ${at} of ${history.length - 1}. ${moveText(round)}`,
  );

  const comments = $derived(commentsAfter(whole.comments, at));

  // The box is there at every move, so that the buttons below it stay under the finger.
  const hasComments = $derived(
    whole.comments.some(({ after }) => commentsAfter(whole.comments, after).length > 0),
  );

  const playOn = $derived(playOnOffer(round.position, null));
  const commands = $derived<Command[]>([
    ...(match.rounds.length > 1
      ? ([
          {
            label: 'Earlier',
            icon: 'first',
            refusal: unless(index > 0, 'this is the first round'),
            run: () => index--,
          },
          {
            label: 'Later',
            icon: 'last',
            refusal: unless(whole !== match.rounds.at(-1), 'this is the last round'),
            run: () => index++,
          },
        ] as const)
      : []),
    playOn.refusal
      ? { label: 'Rewind', icon: 'restart', primary: true, run: () => (at = 0) }
      : {
          ...playOn,
          label: `${playOn.label} from here`,
          short: match.rounds.length > 1 ? playOn.label : undefined,
          icon: 'play',
          primary: true,
          run: () => app.open({ match: playOnFrom(whole, at, app.store.environment) }),
        },
    { label: 'Analysis', icon: 'analysis', run: analyse },
    { label: 'Review', icon: 'review', run: () => review(index + 1) },
    { label: 'Share', icon: 'share', run: () => (sharing = true) },
  ]);
  const controls = { active: false, play: () => {} };

  function analyse(): void {
    void noteAnalysis(whole, { store: app.store, matchId: match.id });
    explorer = new Explorer(whole, { thinker, at: round.position });
    app.enterLayer(() => (explorer = null));
  }
</script>

{#if explorer}
  <Analysis {explorer} onclose={app.leaveLayer} />
{:else}
  <BoardLayout below={hasComments ? 14.25 : undefined} game={round.position.game}>
    {#snippet top()}
      <Heading title="{gameTitle(round.position.game)} replay" facts={factsOf(match, index + 1)} />
      <Players {round} {wins} />
    {/snippet}
    {#snippet message()}
      <Status
        match={whole === match.rounds.at(-1) && round === whole ? match : undefined}
        text={statusText(round)}
        {detail}
        tone={round.result === null ? 'plain' : 'result'}
      />
      {#if hasComments}
        <!-- A long comment scrolls, so the keyboard must be able to reach it. -->
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <section class="card" aria-label="Comment" tabindex="0">
          {#each comments as comment, index (index)}<p dir="auto">{comment}</p>{/each}
        </section>
      {/if}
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
      <MoveList round={whole} {history} {at} show={(to) => (at = to)} />
      <Toolbar {commands} />
    {/snippet}
  </BoardLayout>
{/if}

{#if sharing}
  <ShareDialog {match} {round} onclose={() => (sharing = false)} />
{/if}

<style>
  section {
    display: grid;
    flex: none;
    gap: var(--s1);
    align-content: start;
    height: 4.5rem;
    padding: var(--s2) var(--s3);
    overflow-y: auto;
    border-radius: var(--round);
    font-size: 0.875rem;
    line-height: 1.3;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  @media (min-aspect-ratio: 6/5) and (min-width: 56rem) and (min-height: 36rem) {
    section {
      height: clamp(4.5rem, 16vh, 10rem);
    }
  }
</style>
