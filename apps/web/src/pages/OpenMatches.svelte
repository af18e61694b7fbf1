<!-- @component The online matches in which the user has a seat, and that were not over when last seen. -->
<script lang="ts">
  import type { OpenMatch } from '@inarow/session';
  import { useApp } from '../app.svelte.js';
  import { siteAddress } from '../platform/server.js';
  import { matchAddress } from '../route.js';
  import Icon from '../ui/Icon.svelte';

  const app = useApp();
  const id = $props.id();

  let matches = $state.raw<readonly OpenMatch[]>([]);
  $effect(() => {
    void app.revision;
    void Promise.resolve(app.game?.host.settled())
      .then(() => app.store.online.matches())
      .then((stored) => (matches = stored));
  });

  /**
   * A link may name this server by the address that others use, where the user has no seat. Only a
   * link to another path of this origin belongs to another server, since storage goes by origin.
   */
  function addressOf({ link }: OpenMatch): string {
    const isNeighbour =
      link.startsWith(`${location.origin}/`) && !link.startsWith(`${siteAddress()}#`);
    return isNeighbour ? link : matchAddress(link);
  }
</script>

{#if matches.length > 0}
  <section aria-labelledby={id}>
    <h2 {id} class="caption">Your online games</h2>
    <ul role="list">
      {#each matches as match (match.link)}
        <li>
          <a class="button" href={addressOf(match)}>
            <Icon name="online" /><span>{match.title}</span><Icon name="forward" />
          </a>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  h2 {
    margin-bottom: var(--s1);
    font-family: inherit;
    letter-spacing: 0;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
    gap: var(--s2);
  }
  .button {
    width: 100%;
    height: 100%;
    padding: var(--s1) var(--s2) var(--s1) var(--s3);
    border-color: var(--rule);
    background: var(--card);
    text-align: start;
  }
  span {
    flex: 1;
    min-width: 0;
  }
</style>
