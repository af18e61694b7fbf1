<!-- @component The user's challenges and open games, with those that wait for them first. -->
<script lang="ts">
  import { membersText, termsText, waitText } from '@inarow/session/club';
  import { useApp } from '../../app.svelte.js';
  import { openMatch } from '../connect.js';
  import Listing from './Listing.svelte';
  import { membershipOf } from './membership.svelte.js';
  import Row from './Row.svelte';
  import Trouble from './Trouble.svelte';

  const app = useApp();
  const membership = membershipOf(app);

  /** Home must leave its games in sight. */
  const MOST_AT_HOME = 3;
  const { matches } = $derived(membership);
  const isHome = $derived(app.route?.page === 'home');
  const shown = $derived(isHome ? matches.slice(0, MOST_AT_HOME) : matches);

  let isJoining = false;

  async function accept(id: string): Promise<void> {
    if (isJoining) return;
    isJoining = true;
    const opened = await openMatch(app, id);
    const joined = opened.ok ? await opened.value.join() : opened;
    isJoining = false;
    if (opened.ok) app.play(opened.value, 'push');
    if (!joined.ok) app.notices.problem(`You could not join: ${joined.error.message}`);
  }
</script>

{#if isHome}<Trouble />{/if}
<Listing title="Your games" items={shown} key={({ id }) => id}>
  {#snippet row(match)}
    {const { id, opponents, waitsFor } = $derived(match)}
    {const title = $derived(opponents.length > 0 ? membersText(opponents) : 'Your invitation')}
    {#if waitsFor === 'your-answer'}
      <Row {title} detail="{waitText(match)}: {termsText(match)}">
        <div class="buttons">
          <button type="button" class="button primary" onclick={() => accept(id)}>Accept</button>
          <button type="button" class="button" onclick={() => membership.act('withdraw', { id })}>
            Decline
          </button>
        </div>
      </Row>
    {:else}
      <Row
        {title}
        detail={termsText(match)}
        note={waitText(match)}
        isUrgent={waitsFor === 'your-move'}
        href="#/match/{id}"
      />
    {/if}
  {/snippet}
  {#if shown.length < matches.length}
    <a class="button" href="#/lobby">All {matches.length} in the lobby</a>
  {/if}
</Listing>
