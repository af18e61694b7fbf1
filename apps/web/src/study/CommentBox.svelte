<!-- @component The comment on the current move, saved as it is typed. -->
<script lang="ts">
  import { sizeOf } from '@inarow/engine/internal';
  import { LONGEST_COMMENT, type CommentDraft, type StudyBoard } from '@inarow/session/study';
  import { onDestroy, untrack } from 'svelte';
  import { useApp } from '../app.svelte.js';

  /** Make a new box for each move. */
  let { board }: { board: StudyBoard } = $props();
  const app = useApp();

  /** Writing a study of more moves than this would slow each key, so it waits for a pause. */
  const LARGE = 5000;
  const PAUSE_MS = 1000;

  const { comment, position } = $derived($board);
  const label = $derived(`Comment on ${position.lastMove ?? 'the starting position'}`);

  let text = $state(untrack(() => comment));
  let draft: CommentDraft | null = null;
  /** The comment as this box last knew it. */
  let known = untrack(() => comment);
  let unsaved: string | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  // Undo and other windows change the comment too, and then the box takes their text.
  $effect(() => {
    if (comment === known) return;
    untrack(save);
    draft = null;
    text = known = board.state.comment;
  });

  function type(): void {
    draft ??= board.draftComment();
    unsaved = text;
    clearTimeout(timer);
    if (sizeOf(board.work.tree) > LARGE) timer = setTimeout(save, PAUSE_MS);
    else save();
  }

  function save(): void {
    if (unsaved === null) return;
    const outcome = draft!.save(unsaved);
    unsaved = null;
    known = board.state.comment;
    if (!outcome.ok) app.notices.problem(outcome.error.message);
  }

  onDestroy(save);
</script>

<svelte:window onpagehide={save} />

<textarea
  class="input"
  rows="2"
  dir="auto"
  aria-label={label}
  placeholder={label}
  maxlength={Math.max(LONGEST_COMMENT, comment.length)}
  bind:value={text}
  oninput={type}
  onblur={save}
  onkeydown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}></textarea>

<style>
  textarea.input {
    flex: none;
    padding-block: 0.375rem;
    font-family: inherit;
    resize: vertical;
  }
</style>
