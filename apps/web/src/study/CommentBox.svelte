<!-- @component The comment on the current move, saved as it is typed. -->
<script lang="ts">
  import { LONGEST_COMMENT, type CommentDraft, type StudyBoard } from '@inarow/session/study';
  import { untrack } from 'svelte';
  import { useApp } from '../app.svelte.js';

  /** Make a new box for each move. */
  let { board }: { board: StudyBoard } = $props();
  const app = useApp();

  const { comment, position } = $derived($board);
  const label = $derived(`Comment on ${position.lastMove ?? 'the starting position'}`);

  let text = $state(untrack(() => comment));
  /** The draft, and the comment as its last save left it. */
  let writing: { draft: CommentDraft; saved: string } | null = null;

  // Undo and other windows change the comment too, and then the box takes their text.
  $effect(() => {
    if (comment === writing?.saved) return;
    writing = null;
    text = comment;
  });

  function save(): void {
    const draft = writing?.draft ?? board.draftComment();
    const outcome = draft.save(text);
    writing = { draft, saved: board.state.comment };
    if (!outcome.ok) app.notices.problem(outcome.error.message);
  }
</script>

<textarea
  class="input"
  rows="2"
  dir="auto"
  aria-label={label}
  placeholder={label}
  maxlength={Math.max(LONGEST_COMMENT, comment.length)}
  bind:value={text}
  oninput={save}
  onkeydown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}></textarea>

<style>
  textarea.input {
    flex: none;
    padding-block: 0.375rem;
    font-family: inherit;
    resize: vertical;
  }
</style>
