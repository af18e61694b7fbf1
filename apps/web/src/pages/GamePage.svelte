<script lang="ts">
  import type { Position } from '@inarow/engine';
  import { historyOf } from '@inarow/engine/internal';
  import {
    DEAD_DRAW_TEXT,
    endingText,
    gameTitle,
    matchEndText,
    movedTo,
    moveText,
    playOnFrom,
    statusText,
    type Session,
    type SessionState,
  } from '@inarow/session';
  import { useApp } from '../app.svelte.js';
  import Board from '../boards/Board.svelte';
  import PlayersDialog from '../dialogs/PlayersDialog.svelte';
  import ShareDialog from '../dialogs/ShareDialog.svelte';
  import { commandsFor, type Command } from '../game/commands.js';
  import { factsOf } from '../game/facts.js';
  import Heading from '../game/Heading.svelte';
  import MoveList from '../game/MoveList.svelte';
  import Players from '../game/Players.svelte';
  import Status from '../game/Status.svelte';
  import Table from '../game/Table.svelte';
  import Toolbar from '../game/Toolbar.svelte';
  import Title from '../ui/Title.svelte';

  let { session, state: now }: { session: Session; state: SessionState } = $props();
  const app = useApp();

  let dialog = $state<'share' | 'players' | null>(null);
  /** An earlier position that the user is looking at. */
  let viewed = $state.raw<Position | null>(null);
  /** An answer to what the user just did. It lasts as long as the round that it was about. */
  let remark = $state.raw<{ about: unknown; text: string; refused: boolean } | null>(null);

  const history = $derived(historyOf(now.position));
  const isPast = $derived(viewed !== now.position && history.includes(viewed!));
  const round = $derived(isPast ? movedTo(now.round, viewed!) : now.round);
  const at = $derived(round.position.moves.length);
  const said = $derived(remark?.about === round ? remark : null);
  const title = $derived(gameTitle(round.position.game));

  const detail = $derived.by(() => {
    if (said) return said.text;
    if (isPast) return `Move ${at} of ${history.length - 1}. ${moveText(round)}`;
    if (now.failure) return now.failure;
    if (now.phase === 'playing') {
      return [moveText(round), now.deadDraw && DEAD_DRAW_TEXT].filter(Boolean).join('. ');
    }
    const matchEnd = matchEndText(now.match);
    return `${matchEnd && `${matchEnd}. `}${endingText(round)}`;
  });
  const tone = $derived.by(() => {
    if (round.result !== null) return 'result';
    return said?.refused || now.failure ? 'refusal' : 'plain';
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

  const controls = $derived({
    active: now.acceptsMove && !isPast,
    play,
    preview: (move: string) => say(`Tap ${move} again to play it`, false),
  });

  function say(text: string, refused = true): void {
    remark = { about: round, text, refused };
  }

  function play(move: string): void {
    if (isPast) return say('This is an earlier move. Go back to the game, or play on from here.');
    viewed = null;
    const played = session.play(move, round.position);
    // Once the round is over, its result matters more.
    if (!played.ok && now.phase === 'playing') say(played.error.message);
  }

  function shortcut(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || dialog || app.dialog) return;
    if (key !== 'z' && key !== 'y') return;
    event.preventDefault();
    viewed = null;
    if (key === 'y' || event.shiftKey) session.redo();
    else session.undo();
  }
</script>

<svelte:window onkeydown={shortcut} onpopstate={() => (dialog = null)} />
<Title text={title} />

<Table game={round.position.game}>
  {#snippet top()}
    <Heading {title} facts={factsOf(now.match)} />
    <Players
      {round}
      wins={now.score.wins}
      thinking={now.thinking && !isPast}
      onchange={now.phase === 'playing' ? () => (dialog = 'players') : undefined}
    />
    <!-- The result takes the place of the last move, which a screen reader must still hear. -->
    <p class="unseen" aria-live="polite">{round.position.outcome ? moveText(round) : ''}</p>
    <Status text={statusText(round)} {detail} {tone} />
  {/snippet}
  {#snippet board()}
    <Board position={round.position} looks={round.seats} {controls} />
  {/snippet}
  {#snippet bottom()}
    <MoveList
      round={now.round}
      {history}
      {at}
      show={(index) => (viewed = index === history.length - 1 ? null : history[index]!)}
    />
    <Toolbar {commands} />
  {/snippet}
</Table>

{#if dialog === 'share'}
  <ShareDialog match={now.match} position={round.position} onclose={() => (dialog = null)} />
{:else if dialog === 'players'}
  <PlayersDialog {session} round={now.round} onclose={() => (dialog = null)} />
{/if}
