<!-- @component Whose turn it is or how the round ended, and under it the latest news. -->
<script lang="ts">
  interface Props {
    text: string;
    detail: string;
    tone?: 'plain' | 'refusal' | 'advice' | 'result';
  }

  let { text, detail, tone = 'plain' }: Props = $props();
</script>

<!-- The news comes first here, so that a screen reader tells the move before the turn. -->
<div class={tone}>
  <p class="detail" aria-live="polite" aria-atomic="true" title={detail}>{detail}</p>
  <p role="status">{text}</p>
</div>

<style>
  div {
    position: relative;
    display: flex;
    flex-direction: column-reverse;
    justify-content: center;
    height: 3.375rem;
    padding-inline: var(--s2);
    overflow: hidden;
    border-radius: var(--round);
    text-align: center;
  }
  p {
    display: -webkit-box;
    flex: none;
    overflow: hidden;
    -webkit-box-orient: vertical;
  }
  [role='status'] {
    font: 700 1rem/1.25 var(--display);
    letter-spacing: -0.015em;
    -webkit-line-clamp: 1;
    line-clamp: 1;
  }
  .detail {
    min-height: 1lh;
    color: var(--muted);
    font-size: var(--text-s);
    line-height: 1.15;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .refusal .detail {
    color: var(--danger);
    font-weight: 650;
  }
  /* A hint needs the room, and the board shows whose turn it is. */
  .advice {
    background: var(--well);
    box-shadow: inset 0 0 0 2px var(--link);
  }
  .advice [role='status'] {
    position: absolute;
    clip-path: inset(50%);
  }
  .advice .detail {
    color: inherit;
    font-weight: 600;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  .result {
    background: var(--accent);
    color: var(--on-accent);
    animation: rise var(--calm) var(--ease);
  }
  .result [role='status'] {
    font-size: 1.125rem;
    line-height: 1.15;
  }
  .result .detail {
    color: inherit;
  }

  @media (min-aspect-ratio: 6/5) and (min-width: 56rem) and (min-height: 36rem) {
    div {
      gap: var(--s1);
      height: 6.75rem;
      padding-inline: var(--s4);
      border-radius: 1rem;
      background: var(--well);
      text-align: start;
    }
    [role='status'] {
      font-size: 1.3125rem;
      line-height: 1.15;
      -webkit-line-clamp: 2;
      line-clamp: 2;
    }
    .result [role='status'] {
      font-size: 1.75rem;
      -webkit-line-clamp: 1;
      line-clamp: 1;
    }
    .detail {
      font-size: 0.875rem;
      line-height: 1.25;
    }
    .advice .detail {
      font-size: 1rem;
      -webkit-line-clamp: 5;
      line-clamp: 5;
    }
    .result .detail {
      -webkit-line-clamp: 3;
      line-clamp: 3;
    }
  }
</style>
