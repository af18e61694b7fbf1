<script lang="ts">
  import { plural } from '@inarow/session';
  import { memberText, ratingText, specTitle } from '@inarow/session/club';
  import type { Club } from '@inarow/session/remote';
  import { useApp } from '../../app.svelte.js';
  import Icon from '../../ui/Icon.svelte';
  import Frame from './Frame.svelte';
  import { membershipOf } from './membership.svelte.js';
  import Missing from './Missing.svelte';
  import PlayedGames from './PlayedGames.svelte';
  import RatingGraph from './RatingGraph.svelte';
  import { Reading } from './reading.svelte.js';

  let { club, id }: { club: Club; id: string } = $props();
  const app = useApp();
  const membership = membershipOf(app);
  const group = $props.id();

  const profile = new Reading(() => club.read('profile', { id }));
  const ratings = $derived(Object.entries(profile.value?.ratings ?? {}));
  let graphed = $derived(ratings[0]?.[0]);
  const isOwn = $derived(id === membership.player?.id);
  const isBlocked = $derived(membership.mine.value?.blocked.some((other) => other.id === id));

  function block(name: string): Promise<void> {
    const question = `Block ${name}? You will not be paired, and they cannot challenge you.`;
    const run = (): Promise<unknown> => membership.act('block', { id });
    return app.perform({ label: 'Block', icon: 'abort', question, run });
  }
</script>

{#if profile.value}
  {const { name, isKept } = $derived(profile.value)}
  <Frame title={memberText(profile.value)}>
    <div class="columns">
      <div class="stack">
        {#if isOwn && !isKept}
          <p>You are a guest, in this browser alone. <a href="#/account">Keep your name.</a></p>
        {:else if !isKept}
          <p class="muted">A guest. Others may play under the same name.</p>
        {/if}
        {#if !isOwn && membership.isKnown}
          <div class="buttons">
            {#if isBlocked}
              <button
                type="button"
                class="button"
                onclick={() => membership.act('unblock', { id })}
              >
                <Icon name="check" />Unblock
              </button>
            {:else}
              <button type="button" class="button primary" onclick={() => app.invite({ id, name })}>
                <Icon name="play" />Challenge
              </button>
              {#if membership.player}
                <button type="button" class="button" onclick={() => block(name)}>
                  <Icon name="abort" />Block
                </button>
              {/if}
            {/if}
          </div>
        {/if}
        <div class="card stack">
          <h2 id={group}>Ratings</h2>
          {#if graphed}
            <div role="radiogroup" aria-labelledby={group}>
              {#each ratings as [game, rating] (game)}
                <label class="pick">
                  <input type="radio" name={group} value={game} bind:group={graphed} />
                  {specTitle(game)}
                  <b>{ratingText(rating)}</b>
                  {plural(rating.games, 'game')}
                </label>
              {/each}
            </div>
            <RatingGraph {club} {id} game={graphed!} />
            {#if ratings.some(([, { isProvisional }]) => isProvisional)}
              <p class="aside">A question mark means that the rating is still uncertain.</p>
            {/if}
          {:else}
            <p class="aside">No rated game yet.</p>
          {/if}
        </div>
      </div>
      <PlayedGames {club} {id} />
    </div>
  </Frame>
{:else}
  <Missing what="player" problem={profile.problem} />
{/if}

<style>
  [role='radiogroup'] {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 6.5rem), 1fr));
    gap: var(--s2);
  }
  label {
    display: grid;
    padding: var(--s2) var(--s3);
    border: 1px solid var(--rule);
    border-radius: var(--round);
    font-size: var(--text-s);
    line-height: 1.25;
  }
  b {
    font: 700 1.5rem var(--display);
  }
</style>
