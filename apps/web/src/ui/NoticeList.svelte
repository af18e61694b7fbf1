<!--
@component Messages under the header. One that lasts takes room of its own, so that it covers nothing.
One that goes by itself floats, so that it moves nothing.
-->
<script lang="ts">
  import { isLasting, type Notice, type Notices } from '../notices.svelte.js';
  import IconButton from './IconButton.svelte';

  /** `height` is the room that the lasting messages take, in pixels. */
  let { notices, height = $bindable() }: { notices: Notices; height: number } = $props();
</script>

{#snippet list(shown: readonly Notice[])}
  {#each shown as notice (notice)}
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
{/snippet}

<aside aria-label="Messages" aria-live="polite" bind:offsetHeight={height}>
  <div class="lasting">{@render list(notices.shown.filter(isLasting))}</div>
  <div class="passing">{@render list(notices.shown.filter((each) => !isLasting(each)))}</div>
</aside>

<style>
  aside {
    position: sticky;
    top: env(safe-area-inset-top);
    z-index: 2;
  }
  .lasting,
  .passing {
    max-height: 50dvh;
    padding-inline: var(--s2);
    overflow-y: auto;
  }
  .lasting {
    max-width: 60rem;
    margin-inline: auto;
  }
  .passing {
    position: absolute;
    right: 0;
    width: min(100%, 26rem);
  }
  .notice {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s1);
    justify-content: end;
    align-items: center;
    margin-bottom: var(--s1);
    padding: 0 var(--s1) 0 var(--s3);
    border: 2px solid var(--link);
    border-radius: var(--round);
    background: var(--card);
    animation: rise var(--calm) var(--ease);
  }
  .notice > .button {
    margin-block: var(--s1);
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
