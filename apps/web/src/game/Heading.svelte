<!-- @component The name of the game on the table, and its terms. -->
<script lang="ts">
  let { title, facts }: { title: string; facts: readonly string[] } = $props();
  const line = $derived(facts.join(' · '));
</script>

<div>
  <h1>{title}</h1>
  <p class="muted" title={line}>{line}</p>
</div>

<style>
  div {
    display: flex;
    gap: 0 var(--s2);
    align-items: baseline;
    padding-inline: var(--s1);
    white-space: nowrap;
  }
  h1 {
    font-size: 0.9375rem;
    text-wrap: nowrap;
  }
  p {
    max-width: 100%;
    overflow: hidden;
    font-size: var(--text-s);
    line-height: 1.3;
    text-overflow: ellipsis;
  }
  @media (min-aspect-ratio: 6/5) and (min-width: 56rem) and (min-height: 36rem) {
    div {
      flex-direction: column;
    }
    h1 {
      font-size: 1.875rem;
    }
    p {
      font-size: 0.875rem;
      line-height: 1.5;
      white-space: normal;
    }
  }
</style>
