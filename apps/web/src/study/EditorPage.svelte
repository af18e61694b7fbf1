<!-- @component Sets up any position of a game. Its address holds the diagram, so a reload keeps it. -->
<script lang="ts">
  import type { Position } from '@inarow/engine';
  import { gameTitle } from '@inarow/session';
  import { Editor, studyOfPosition } from '@inarow/session/study';
  import { untrack } from 'svelte';
  import { useApp } from '../app.svelte.js';
  import Board from '../boards/Board.svelte';
  import PlayFromDialog from '../dialogs/PlayFromDialog.svelte';
  import BoardLayout from '../game/BoardLayout.svelte';
  import { commandsOf, type Command } from '../game/commands.js';
  import Heading from '../game/Heading.svelte';
  import Status from '../game/Status.svelte';
  import { isTaken } from '../game/step-keys.js';
  import Toolbar from '../game/Toolbar.svelte';
  import { undoKeyOf } from '../game/undo-keys.js';
  import { hasServer } from '../platform/server.js';
  import { editorAddress } from '../route.js';
  import { sentence } from '../sentence.js';
  import Title from '../ui/Title.svelte';
  import Brushes from './Brushes.svelte';
  import GameDialog from './GameDialog.svelte';
  import { keepAddress } from './keep-address.svelte.js';
  import SharePosition from './SharePosition.svelte';

  const props: { from: Position } = $props();
  const app = useApp();
  const editor = new Editor(untrack(() => props.from));

  let dialog = $state<'game' | 'share' | null>(null);
  const now = $derived($editor);
  const { round, position, problem, text, diagram, brushes, fields, offers } = $derived(now);
  keepAddress(app, () => editorAddress(position));

  /** What is in the field, which follows the board until the user types in it. */
  let typed = $derived(diagram);
  let refusal = $state.raw<{ of: string; text: string } | null>(null);
  const refusalText = $derived(refusal?.of === typed ? refusal.text : '');

  const brush = $derived(brushes.find(({ isChosen }) => isChosen)!.cell);
  const hasPieces = $derived(brushes.some(({ cell }) => typeof cell === 'string'));
  const help = $derived(
    hasPieces
      ? 'Pick a piece from the tray, and press a square.'
      : 'Press a square to fill it, and again to empty it.',
  );
  const controls = { active: false, isEditing: true, play: press };

  function press(target: string): void {
    if (brushes.some(({ cell }) => cell === target)) editor.chooseBrush(target);
    else editor.press(target);
  }

  function load(event: SubmitEvent): void {
    event.preventDefault();
    const loaded = editor.load(typed);
    if (loaded.ok) typed = editor.state.diagram;
    else refusal = { of: typed, text: sentence(loaded.error.message) };
  }

  /** Whatever is no diagram of this game is left to be imported, as on any page. */
  function paste(event: ClipboardEvent): void {
    const isInField = event.target instanceof Element && event.target.closest('textarea, dialog');
    if (!isInField && editor.load(event.clipboardData?.getData('text/plain') ?? '').ok) {
      event.stopImmediatePropagation();
    }
  }

  function keydown(event: KeyboardEvent): void {
    if (undoKeyOf(event) !== 'undo' || isTaken(event)) return;
    event.preventDefault();
    editor.undo();
  }

  const commands = $derived(
    commandsOf(offers, {
      undo: { icon: 'undo', run: () => editor.undo() },
      clear: { icon: 'trash', run: () => editor.clear() },
      analyse: {
        icon: 'analysis',
        run: () => app.openStudy(studyOfPosition(position, app.store.environment)),
      },
      play: { icon: 'play', run: () => app.playFrom(position) },
      invite: { icon: 'online', short: 'Invite', run: () => app.inviteFrom(position) },
      link: { icon: 'share', run: () => (dialog = 'share') },
    }),
  );
  const among = (...ids: string[]): Command[] => commands.filter(({ id }) => ids.includes(id!));
  const changeGame: Command = {
    label: 'Change the game',
    short: 'Game',
    icon: 'options',
    run: () => (dialog = 'game'),
  };
  // The dialog has the picture as well as the link.
  const share = $derived<Command>({ ...among('link')[0]!, label: 'Share' });
</script>

<svelte:window onkeydown={keydown} onpastecapture={paste} />
<Title text="Set up a position" />

<BoardLayout below={12.5} game={position.game}>
  {#snippet top()}
    <Heading title="Set up a position" facts={[gameTitle(position.game)]} />
  {/snippet}
  {#snippet message()}
    <Brushes editor={now} choose={(cell) => editor.chooseBrush(cell)} />
    <Status
      text={problem ? 'This position is impossible' : text}
      detail={problem ? text : help}
      tone={problem ? 'refusal' : 'plain'}
    />
  {/snippet}
  {#snippet board()}
    <Board
      {position}
      looks={round.seats}
      pointers={typeof brush === 'string' ? [brush] : []}
      {controls}
    />
  {/snippet}
  {#snippet bottom()}
    <Toolbar commands={[changeGame, ...among('undo', 'clear', 'analyse')]} />
    <div class="fields">
      {#each fields as { name, label, value, choices } (name)}
        <label class="field">
          <span class="caption">{label}</span>
          <select
            class="input"
            {value}
            onchange={({ currentTarget }) => editor.set(name, currentTarget.value)}
          >
            {#each choices as choice (choice.value)}
              <option value={choice.value}>{choice.label}</option>
            {/each}
          </select>
        </label>
      {/each}
    </div>
    <Toolbar
      label="From this position"
      commands={[...among('play', hasServer() ? 'invite' : ''), share]}
    />
    <form onsubmit={load}>
      <label class="field">
        <span class="caption">Diagram, to copy or paste</span>
        <textarea
          class="input"
          rows="3"
          spellcheck="false"
          autocapitalize="off"
          aria-invalid={refusalText !== ''}
          bind:value={typed}></textarea>
      </label>
      <p class="problem" role="alert">{refusalText}</p>
      <button class="button" disabled={typed === diagram}>Use this diagram</button>
    </form>
  {/snippet}
</BoardLayout>

{#if app.dialog === 'play-from'}<PlayFromDialog />{/if}
{#if dialog === 'game'}
  <GameDialog
    title="Change the game"
    game={position.game.spec}
    answers={[{ label: 'Change', edits: true, take: ({ game }) => editor.setGame(game) }]}
    onclose={() => (dialog = null)}
  />
{:else if dialog === 'share'}
  <SharePosition {position} onclose={() => (dialog = null)} />
{/if}

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 8rem), 1fr));
    gap: var(--s2);
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s1);
  }
  textarea {
    word-break: break-all;
  }
</style>
