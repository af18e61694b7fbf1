<!-- @component A study: the analysis board, with a tree that can be edited and is saved as it changes. -->
<script lang="ts">
  import { gameTitle, offerIn } from '@inarow/session';
  import { StudyBoard, StudyStore, type StudyState } from '@inarow/session/study';
  import { onDestroy, untrack } from 'svelte';
  import { useApp } from '../app.svelte.js';
  import type { Button, Command } from '../game/commands.js';
  import { isTaken } from '../game/step-keys.js';
  import Toolbar from '../game/Toolbar.svelte';
  import { undoKeyOf } from '../game/undo-keys.js';
  import { thinker } from '../platform/thinker.js';
  import Title from '../ui/Title.svelte';
  import { newStudyAddress, studyAddress } from './addresses.js';
  import AnalysisBoard from './AnalysisBoard.svelte';
  import CommentBox from './CommentBox.svelte';
  import { keepAddress } from './keep-address.svelte.js';
  import { MARK_TONES } from './marks.js';
  import type { StudyOpening } from './opening.js';
  import RenameDialog from './RenameDialog.svelte';

  type EditId = StudyState['edits'][number]['id'];

  const props: { opening: StudyOpening } = $props();
  const app = useApp();
  const opening = untrack(() => props.opening);
  const store = new StudyStore(app.store);
  const board = new StudyBoard(opening.study, { store, thinker, at: opening.at });
  onDestroy(() => board.close());

  let isRenaming = $state(false);
  const { study, position, isStored, problem, news, edits, moveMarks } = $derived($board);

  keepAddress(app, () =>
    isStored ? studyAddress(study.id, position.moves) : newStudyAddress(position),
  );

  // A large study is kept in the archive, where another tab's change raises no event.
  $effect(() => {
    void app.revision;
    untrack(() => board.refresh());
  });

  const LOOKS: Record<EditId, Omit<Button, 'run'>> = {
    promote: { icon: 'up' },
    makeMainLine: { icon: 'top', short: 'Main line' },
    remove: { icon: 'trash', short: 'Delete' },
    undo: { icon: 'undo' },
    redo: { icon: 'redo' },
  };
  const edit = (id: EditId): Command => ({
    ...offerIn(edits, id),
    ...LOOKS[id],
    run: () => board[id](),
  });
  const rename: Command = { label: 'Rename', icon: 'studies', run: () => (isRenaming = true) };

  function keydown(event: KeyboardEvent): void {
    const isDelete = event.key === 'Delete' && !event.repeat;
    const id = isDelete ? 'remove' : undoKeyOf(event);
    if (!id || isTaken(event)) return;
    event.preventDefault();
    void app.perform(edit(id));
  }
</script>

<svelte:window onkeydown={keydown} />
<Title text={study.name} />

<AnalysisBoard
  explorer={board}
  {study}
  {news}
  commands={[edit('undo'), edit('redo')]}
  actions={[rename]}
>
  {#snippet heading()}
    <div class="heading">
      <h1><bdi>{study.name}</bdi></h1>
      <p class="muted">{gameTitle(position.game)}</p>
    </div>
  {/snippet}
  {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
  <div class="edits">
    <div class="marks" role="group" aria-label="Mark the move">
      {#each moveMarks as offer (offer.id)}
        <button
          type="button"
          class="button quiet"
          aria-label="{offer.id} {offer.label}"
          title={offer.label}
          aria-pressed={offer.pressed}
          aria-disabled={offer.refusal !== null}
          data-tone={MARK_TONES[offer.id]}
          onclick={() =>
            app.perform({ ...offer, icon: 'edit', run: () => board.toggleMark(offer.id) })}
        >
          {offer.id}
        </button>
      {/each}
    </div>
    <Toolbar
      label="Change the line"
      tight
      commands={[edit('promote'), edit('makeMainLine'), edit('remove')]}
    />
  </div>
  {#key position}<CommentBox {board} />{/key}
</AnalysisBoard>

{#if isRenaming}<RenameDialog {board} onclose={() => (isRenaming = false)} />{/if}

<style>
  .heading {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--s2);
    align-items: baseline;
    padding-inline: var(--s1);
    overflow-wrap: anywhere;
  }
  h1 {
    font-size: 0.9375rem;
    text-wrap: wrap;
  }
  .heading p {
    font-size: var(--text-s);
    line-height: 1.25;
  }
  .edits,
  .marks {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
  }
  .edits > :global(*) {
    flex: auto;
  }
  .edits > .marks {
    flex-grow: 0.25;
  }
  .marks .button {
    flex: 1;
    min-width: 2rem;
    min-height: 2.5rem;
    padding: 0;
    font-size: 1rem;
    font-weight: 800;
  }
  .marks .button.quiet[aria-pressed='true'] {
    background: var(--tone);
    color: var(--on-tone);
  }
  @media (min-aspect-ratio: 6/5) and (min-width: 56rem) and (min-height: 36rem) {
    h1 {
      font-size: 1.375rem;
    }
  }
</style>
