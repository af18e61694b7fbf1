<script lang="ts">
  import type { Position } from '@inarow/engine';
  import { historyOf } from '@inarow/engine/internal';
  import {
    DEAD_DRAW_TEXT,
    endingText,
    gameTitle,
    movedTo,
    moveText,
    playOnFrom,
    statusText,
  } from '@inarow/session';
  import type { Explorer } from '@inarow/session/coach';
  import { useApp, type RunningGame } from '../app.svelte.js';
  import Board from '../boards/Board.svelte';
  import Analysis from '../coach/Analysis.svelte';
  import { helpNotes } from '../coach/notes.js';
  import { spoken } from '../coach/voice.js';
  import PlayersDialog from '../dialogs/PlayersDialog.svelte';
  import ShareDialog from '../dialogs/ShareDialog.svelte';
  import { commandsFor, type Command } from '../game/commands.js';
  import { factsOf } from '../game/facts.js';
  import Heading from '../game/Heading.svelte';
  import MoveList from '../game/MoveList.svelte';
  import Players from '../game/Players.svelte';
  import { Remark } from '../game/remark.svelte.js';
  import Status from '../game/Status.svelte';
  import BoardLayout from '../game/BoardLayout.svelte';
  import Toolbar from '../game/Toolbar.svelte';
  import Title from '../ui/Title.svelte';

  let { session, coach, state: now }: RunningGame = $props();
  const app = useApp();

  let dialog = $state<'share' | 'players' | null>(null);
  /** An earlier position that the user is looking at. */
  let viewed = $state.raw<Position | null>(null);
  let explorer = $state.raw<Explorer | null>(null);
  const remark = new Remark(() => round);

  const history = $derived(historyOf(now.position));
  const isPast = $derived(viewed !== now.position && history.includes(viewed!));
  const round = $derived(isPast ? movedTo(now.round, viewed!) : now.round);
  const at = $derived(round.position.moves.length);
  const help = $derived($coach);
  const hint = $derived(isPast || remark.text ? null : help.hint);
  const title = $derived(gameTitle(round.position.game));

  const detail = $derived.by(() => {
    if (remark.text) return remark.text;
    if (hint) return spoken(hint.text, round);
    if (isPast) return `Move ${at} of ${history.length - 1}. ${moveText(round)}`;
    if (now.failure) return now.failure;
    if (now.phase === 'playing') {
      return [moveText(round), now.deadDraw ? DEAD_DRAW_TEXT : spoken(help.threatsText, round)]
        .filter(Boolean)
        .join('. ');
    }
    return endingText(round);
  });
  const tone = $derived.by(() => {
    if (round.result !== null) return 'result';
    if (hint) return 'advice';
    return remark.isRefusal || now.failure ? 'refusal' : 'plain';
  });

  const commands = $derived<Command[]>([
    ...(isPast
      ? ([
          { label: 'Play on', icon: 'play', run: () => app.play(playOnFrom(now.round, at)) },
          { label: 'Back to the game', icon: 'last', primary: true, run: () => (viewed = null) },
        ] as const)
      : commandsFor(session, now, (speed) => app.setSpeed(speed))),
    { label: 'Share', icon: 'share', run: () => (dialog = 'share') },
  ]);

  const coachCommands = $derived<Command[]>([
    {
      label: help.hintLabel,
      short: help.hintLabel.split(' ')[0]!,
      icon: 'hint',
      enabled: help.canHint && !isPast,
      run() {
        remark.clear();
        coach.hint();
      },
    },
    {
      label: 'Threats',
      icon: 'threats',
      pressed: help.showsThreats,
      run: () => app.showThreats(!help.showsThreats),
    },
    { label: 'Analysis', icon: 'analysis', run: analyse },
  ]);

  const controls = $derived({
    active: now.acceptsMove && !isPast,
    notes: isPast ? [] : helpNotes(help),
    play,
    preview: remark.preview,
  });

  function play(move: string): void {
    if (isPast)
      return remark.refuse('This is an earlier move. Go back to the game, or play on from here.');
    viewed = null;
    // Once the round is over, its result matters more than a refusal.
    if (now.phase === 'playing') remark.answer(session.play(move, round.position));
  }

  function analyse(): void {
    const opened = coach.analyse();
    while (opened.state.position.moves.length > at) opened.back();
    explorer = opened;
  }

  /** Offers to play for real the first move that was tried, if it goes on from the game as it stands. */
  const keep = ([move]: readonly string[], from: number): Command => ({
    label: 'Play it',
    icon: 'play',
    enabled: move !== undefined && now.acceptsMove && from === now.position.moves.length,
    run: () => session.play(move!),
  });

  function shortcut(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || dialog || app.dialog || explorer) return;
    if (key !== 'z' && key !== 'y') return;
    event.preventDefault();
    viewed = null;
    if (key === 'y' || event.shiftKey) session.redo();
    else session.undo();
  }
</script>

<svelte:window onkeydown={shortcut} onpopstate={() => (dialog = null)} />
<Title text={title} />

{#if explorer}
  <Analysis {explorer} {keep} onclose={() => (explorer = null)} />
{:else}
  <!-- A match leaves room for the panel that announces its end. -->
  <BoardLayout below={now.match.wins === null ? undefined : 10.75} game={round.position.game}>
    {#snippet top()}
      <Heading {title} facts={factsOf(now.match)} />
      <Players
        {round}
        wins={now.score.wins}
        thinking={now.thinking && !isPast}
        onchange={now.phase === 'playing' ? () => (dialog = 'players') : undefined}
      />
    {/snippet}
    {#snippet message()}
      <!-- The result takes the place of the last move, which a screen reader must still hear. -->
      <p class="unseen" aria-live="polite">{round.position.outcome ? moveText(round) : ''}</p>
      <Status text={statusText(round)} {detail} {tone} match={isPast ? undefined : now.match} />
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
      <div class="beside">
        <MoveList
          round={now.round}
          {history}
          {at}
          show={(index) => (viewed = index === history.length - 1 ? null : history[index]!)}
        />
        <Toolbar label="Coach" slim commands={coachCommands} />
      </div>
      <Toolbar {commands} />
    {/snippet}
  </BoardLayout>
{/if}

{#if dialog === 'share'}
  <ShareDialog match={now.match} position={round.position} onclose={() => (dialog = null)} />
{:else if dialog === 'players'}
  <PlayersDialog {session} round={now.round} onclose={() => (dialog = null)} />
{/if}

<style>
  .beside {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s1);
    justify-content: center;
  }
  .beside > :global(:first-child) {
    flex-grow: 1;
  }
  .beside > :global(*) {
    max-width: 100%;
  }
  @media (min-aspect-ratio: 6/5) and (min-width: 28rem) {
    .beside {
      display: contents;
    }
  }
</style>
