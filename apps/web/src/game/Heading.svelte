<!-- @component The name of the game that is on show, and its terms. -->
<script lang="ts">
  import { spectatorsText, type OnlineState } from '@inarow/session';
  import Icon from '../ui/Icon.svelte';

  interface Props {
    title: string;
    facts: readonly string[];
    online?: OnlineState | null;
  }

  let { title, facts, online }: Props = $props();
  const [first, ...others] = $derived(facts);
</script>

<div>
  <h1>{title}</h1>
  <p class="muted">{first}{online?.isRated ? ' · Rated' : ''}</p>
  {#if online}
    <p class={['muted watchers', { none: online.spectators === 0 }]} title={spectatorsText(online)}>
      <Icon name="threats" /><span aria-hidden="true">{online.spectators}</span>
      <span class="unseen">{spectatorsText(online)}</span>
    </p>
  {/if}
  {#if others.length > 0}<p class="muted others">{others.join(' · ')}</p>{/if}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--s2);
    align-items: baseline;
    padding-inline: var(--s1);
  }
  h1 {
    min-width: 0;
    font-size: 0.9375rem;
  }
  p {
    min-width: 0;
    font-size: var(--text-s);
    line-height: 1.25;
  }
  .watchers {
    --icon: 1rem;
    display: flex;
    gap: 0.125rem;
    align-items: center;
    align-self: center;
    margin-left: auto;
    font-variant-numeric: tabular-nums;
  }
  /* It keeps its room, so that the first spectator does not move the board. */
  .none {
    visibility: hidden;
  }
  .others {
    width: 100%;
    font-variant-numeric: tabular-nums;
  }
  @media (min-aspect-ratio: 6/5) and (min-width: 56rem) and (min-height: 36rem) {
    h1 {
      font-size: 1.875rem;
    }
    p {
      font-size: 0.875rem;
      line-height: 1.5;
    }
  }
</style>
