<script lang="ts">
  import { ABOUT, BOTS, LEVELS, playerLabel } from '@inarow/session';
  import { version } from '../../package.json';
  import { hasServer } from '../platform/server.js';
  import Title from '../ui/Title.svelte';
</script>

<Title text="About" />

<div class="sheet">
  <div class="name">
    <img src="./icon.svg" alt="" width="80" height="80" />
    <div>
      <h1>About inarow</h1>
      <p class="muted">Version {version}</p>
    </div>
  </div>
  {#each ABOUT as paragraph (paragraph)}<p>{paragraph}</p>{/each}

  <section class="card">
    <h2>The bots</h2>
    <dl>
      {#each BOTS.slice(0, LEVELS.length) as { name, description } (name)}
        <dt>{playerLabel({ spec: name })}</dt>
        <dd>{description}</dd>
      {/each}
    </dl>
    <p class="muted">
      {hasServer()
        ? 'They think on your own device, except in an online match. Only your online matches, and the name that you play them under, are sent to this server.'
        : 'They think on your own device. This site sends nothing to anyone.'}
    </p>
  </section>

  <p class="muted">
    Set in Bricolage Grotesque and Figtree, both under the SIL Open Font License.
    <a href="./licences.txt">Licences of the fonts and libraries</a>
  </p>
</div>

<style>
  .sheet {
    gap: var(--s4);
    max-width: 42rem;
  }
  .name {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s4);
    align-items: center;
    margin-bottom: var(--s2);
  }
  img {
    width: 4.5rem;
    height: 4.5rem;
  }
  section {
    display: grid;
    gap: var(--s3);
    padding: var(--s5);
  }
  dl {
    min-width: 0;
  }
  dd:not(:last-child) {
    margin-bottom: var(--s2);
  }
  dt {
    font-weight: 700;
  }
  .muted {
    font-size: var(--text-m);
  }
</style>
