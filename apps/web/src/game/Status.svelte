<!-- @component Whose turn it is or how the round ended, the latest news, and who took the match. -->
<script lang="ts">
  import { matchEndText, scoreText, type Match } from '@inarow/session';
  import type { Snippet } from 'svelte';
  import Icon from '../ui/Icon.svelte';
  import type { Tone } from './narration.js';

  interface Props {
    text: string;
    detail: string;
    tone?: Tone;
    /** The match whose latest position is on show. Its end is announced here. */
    match?: Match | undefined;
    /** Whether it shares the panel with much else. */
    small?: boolean;
    /** A last line, under the news. */
    children?: Snippet;
  }

  let { text, detail, tone = 'plain', match, small = false, children }: Props = $props();
  const verdict = $derived(match && tone !== 'alarm' ? matchEndText(match) : '');
</script>

<!-- The order is reversed on the screen, so that a screen reader tells the move before the turn. -->
<div class={['status', tone, { final: verdict, small }]}>
  {@render children?.()}
  <p class="detail" aria-live="polite" aria-atomic="true">{detail}</p>
  <p role="status">{text}</p>
  <div aria-live="polite">
    {#if match && verdict}
      <div class="verdict">
        <Icon name="trophy" />
        <p><strong>{verdict}</strong> Final score · {scoreText(match)}</p>
      </div>
    {/if}
  </div>
</div>

<style>
  .status {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    justify-content: center;
    min-height: 3.5rem;
    padding: 0.125rem var(--s2);
    border-radius: var(--round);
    text-align: center;
  }
  [role='status'] {
    font: 700 1rem/1.2 var(--display);
    letter-spacing: -0.015em;
  }
  .detail {
    min-height: 1lh;
    color: var(--muted);
    font-size: var(--text-s);
    line-height: 1.15;
  }
  .refusal .detail {
    color: var(--danger);
    font-weight: 650;
  }
  .advice {
    background: var(--well);
    box-shadow: inset 0 0 0 2px var(--link);
  }
  .alarm {
    background: var(--alarm);
    color: var(--chalk);
  }
  .alarm .detail,
  .advice .detail {
    color: inherit;
    font-weight: 600;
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
    .status {
      min-height: 6.75rem;
      padding: var(--s2) var(--s4);
      border-radius: 1rem;
      text-align: start;
    }
    .plain,
    .refusal {
      background: var(--well);
    }
    [role='status'] {
      font-size: 1.3125rem;
      line-height: 1.15;
    }
    .result [role='status'] {
      font-size: 1.75rem;
    }
    .detail {
      margin-top: var(--s1);
      font-size: 0.875rem;
      line-height: 1.25;
    }
    .alarm .detail,
    .advice .detail {
      font-size: 1rem;
    }
  }

  .status.small {
    min-height: 2.5rem;
    padding-block: 0;
    background: none;
  }
  .small [role='status'] {
    font-size: 1rem;
  }
  .small .detail {
    margin: 0;
  }

  /* The end of a match has other colours than the end of a round, which becomes its small print. */
  .status.final {
    padding-block: var(--s1);
    background: var(--slate);
    color: var(--chalk);
    box-shadow: inset 0 0 0 3px var(--accent);
  }
  .final [role='status'],
  .final .detail {
    margin: 0;
    font: 400 0.75rem/1.2 var(--font);
    letter-spacing: 0;
  }
  .final [role='status']::before {
    content: 'Last round: ';
  }
  .verdict {
    --icon: min(2.25rem, 12vw);
    display: flex;
    gap: var(--s2);
    align-items: center;
    justify-content: center;
    margin-bottom: 0.125rem;
    color: var(--accent);
  }
  .verdict p {
    min-width: 0;
    font-size: var(--text-s);
    font-weight: 650;
    line-height: 1.2;
  }
  strong {
    display: block;
    font: 800 1.1875rem/1.1 var(--display);
    letter-spacing: -0.02em;
  }
  .final {
    text-align: center;
  }
</style>
