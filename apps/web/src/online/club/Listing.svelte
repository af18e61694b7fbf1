<!--
@component A titled list that may change at any time. Rows keep their places for a moment after a
change, and for as long as a mouse is over them, so that none takes the place of one that is aimed at.
-->
<script lang="ts" generics="Item">
  import { untrack, type Snippet } from 'svelte';
  import { steadied, type Slot } from './steady.js';

  interface Props {
    title: string;
    items: readonly Item[];
    key: (item: Item) => string;
    /** What is said when there are none. Without it, nothing at all is shown then. */
    empty?: string;
    row: Snippet<[Item]>;
    children?: Snippet;
  }

  let { title, items, key, empty, row, children }: Props = $props();
  const id = $props.id();

  const SETTLING_MS = 1500;
  const fresh = $derived(items.map((item) => ({ key: key(item), item, isGone: false })));
  let slots = $state.raw<readonly Slot<Item>[]>([]);
  let isAimedAt = $state(false);

  $effect.pre(() => {
    slots = steadied(
      untrack(() => slots),
      fresh,
    );
    if (isAimedAt) return;
    const timer = setTimeout(() => (slots = fresh), SETTLING_MS);
    return () => clearTimeout(timer);
  });
</script>

{#if slots.length > 0 || empty}
  <section class="club" aria-labelledby={id}>
    <h2 {id}>{title}</h2>
    {#if slots.length === 0}
      <p class="aside">{empty}</p>
    {:else}
      <ul
        role="list"
        class="card"
        onpointerenter={() => (isAimedAt = true)}
        onpointerleave={() => (isAimedAt = false)}
      >
        {#each slots as { key, item, isGone } (key)}
          <li inert={isGone}>{@render row(item)}</li>
        {/each}
      </ul>
    {/if}
    {#if children}<div class="buttons">{@render children()}</div>{/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s2);
  }
  ul,
  p {
    border-radius: var(--round);
  }
  /* As high as one row, so that the first to come moves nothing below it. */
  p {
    display: grid;
    align-items: center;
    min-height: calc(3.5rem + 2px);
    padding: var(--s2) var(--s3);
    border: 1px dashed var(--edge);
  }
  li + li {
    border-top: 1px solid var(--rule);
  }
  [inert] {
    opacity: 0.3;
    transition: opacity var(--calm);
  }
  .buttons:not(:has(*)) {
    display: none;
  }
</style>
