<script lang="ts">
  import type { Notices } from '../notices.svelte.js';
  import IconButton from './IconButton.svelte';

  let { notices }: { notices: Notices } = $props();
</script>

<aside aria-label="Messages" aria-live="polite">
  {#each notices.shown as notice (notice)}
    {const bad = notice.kind === 'problem' || notice.kind === 'warning'}
    <div class={['notice', { bad }]}>
      <p role={bad ? 'alert' : undefined}>{notice.text}</p>
      {#if notice.action}
        <button
          type="button"
          class="button primary"
          onclick={() => {
            notice.action?.run();
            notices.dismiss(notice);
          }}
        >
          {notice.action.label}
        </button>
      {/if}
      <IconButton icon="close" label="Dismiss" onclick={() => notices.dismiss(notice)} />
    </div>
  {/each}
</aside>

<style>
  /* Over the players rather than the board, so that play can go on under a message. */
  aside {
    position: fixed;
    top: calc(var(--header) + env(safe-area-inset-top));
    right: 0;
    z-index: 2;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s2);
    width: min(100%, 26rem);
    max-height: calc(100dvh - var(--header));
    padding-inline: var(--s2);
    overflow-y: auto;
  }
  .notice {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s1);
    justify-content: end;
    align-items: center;
    padding: var(--s1) var(--s1) var(--s1) var(--s4);
    border: 2px solid var(--link);
    border-radius: var(--round);
    background: var(--card);
    animation: rise var(--calm) var(--ease);
  }
  .bad {
    border-color: var(--danger);
  }
  p {
    flex: 1 1 8rem;
    min-width: 0;
    padding-block: var(--s1);
    font-size: var(--text-m);
    font-weight: 550;
    line-height: 1.3;
  }
</style>
