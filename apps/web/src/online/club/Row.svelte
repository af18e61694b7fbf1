<!-- @component A row of a list. All of it is one link or button, unless it has buttons as children. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../ui/Icon.svelte';

  interface Props {
    title: string;
    detail: string;
    /** A few words at its end. */
    note?: string;
    /** Whether it waits for the user. */
    isUrgent?: boolean;
    href?: string | undefined;
    onclick?: () => void;
    children?: Snippet;
  }

  let { title, detail, note, isUrgent = false, href, onclick, children }: Props = $props();
</script>

{#snippet content()}
  <span class="words"><bdi>{title}</bdi> <span class="aside">{detail}</span></span>
  {#if note}<span class={['note', { urgent: isUrgent }]}>{note}</span>{/if}
{/snippet}

{#if href}
  <a class="row" {href}>{@render content()}<Icon name="forward" /></a>
{:else if onclick}
  <button type="button" class="row" {onclick}>{@render content()}</button>
{:else}
  <div class="row">{@render content()}{@render children?.()}</div>
{/if}

<style>
  .row {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: var(--s1) var(--s2);
    align-items: center;
    width: 100%;
    min-height: 3.5rem;
    padding: 0.4375rem var(--s3);
    border-radius: calc(var(--round) - 1px);
    color: inherit;
    text-align: start;
    text-decoration: none;
  }
  a.row {
    padding-right: calc(var(--icon) + var(--s3));
  }
  a > :global(svg) {
    position: absolute;
    right: var(--s2);
    color: var(--muted);
  }
  @media (hover: hover) {
    :is(a, button):hover {
      background: var(--well);
    }
  }
  .words {
    display: grid;
    flex: 1 1 9rem;
    justify-items: start;
    min-width: 0;
  }
  bdi {
    font-weight: 700;
    line-height: 1.25;
  }
  .note {
    font-size: 0.875rem;
    font-weight: 650;
    font-variant-numeric: tabular-nums;
  }
  .urgent {
    padding: 0.125rem var(--s2);
    border-radius: 0.5rem;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
