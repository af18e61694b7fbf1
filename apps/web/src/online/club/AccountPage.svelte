<script lang="ts">
  import { plural } from '@inarow/session';
  import { memberText, SHORTEST_PASSPHRASE } from '@inarow/session/club';
  import type { Club } from '@inarow/session/remote';
  import { useApp } from '../../app.svelte.js';
  import { download } from '../../platform/download.js';
  import Icon from '../../ui/Icon.svelte';
  import DeleteDialog from './DeleteDialog.svelte';
  import Frame from './Frame.svelte';
  import Listing from './Listing.svelte';
  import { membershipOf } from './membership.svelte.js';
  import PassphraseForm from './PassphraseForm.svelte';
  import Row from './Row.svelte';
  import { Sending } from './sending.svelte.js';

  let { club }: { club: Club } = $props();
  const app = useApp();
  const { notices } = app;
  const membership = membershipOf(app);
  const { player, matches } = $derived(membership);

  const [keeping, signingIn] = [new Sending(), new Sending()];
  const guestName = $derived(player?.name ?? '');
  const formerName = $derived(player ? '' : (membership.storedName ?? ''));
  let isDeleting = $state(false);

  const keep = (name: string, passphrase: string): Promise<void> =>
    keeping.send(
      () =>
        membership.asPlayer(player ? undefined : name, () =>
          club.act('keep', { name, passphrase }),
        ),
      () => notices.news('Your name is kept.'),
    );

  function signIn(name: string, passphrase: string): Promise<void> {
    const run = (): Promise<void> =>
      signingIn.send(
        () => membership.becoming(() => club.signIn(name, passphrase)),
        () => undefined,
      );
    const question =
      matches.length > 0
        ? `Sign in as ${name}? You leave the guest ${guestName} and ${plural(matches.length, 'open game')} behind, and cannot go back.`
        : null;
    return app.perform({ label: 'Sign in', icon: 'check', question, run });
  }

  function signOut(everywhere: boolean): Promise<void> {
    const [label, where] = everywhere
      ? ['Sign out everywhere', 'on every device']
      : ['Sign out', 'in this browser'];
    const question = `Sign out ${where}? You need your passphrase to sign in again.`;
    const run = (): unknown => membership.becoming(() => club.signOut(everywhere));
    return app.perform({ label, icon: 'close', question, run });
  }

  async function exportGames(): Promise<void> {
    const games = await notices.during('Exporting…', club.exportGames());
    if (!games.ok) notices.problem(games.error.message);
    else if (games.value === '') notices.news('You have no finished game on this server yet.');
    else download('online-games.inarow', games.value);
  }
</script>

<Frame title="Account">
  {#if player}
    <p role="status">
      {player.isKept ? 'You are signed in as' : 'You are playing as the guest'}
      <b><bdi>{player.name}</bdi></b>.
    </p>
  {:else if membership.isKnown}
    <p role="status">
      You need no account to play. One keeps your name and ratings on every device.
    </p>
  {/if}
  <div class="columns">
    {#if membership.isKnown && !player?.isKept}
      <PassphraseForm
        title="Keep your name"
        name={guestName}
        passphraseKind="new-password"
        sending={keeping}
        onsubmit={keep}
      >
        Nobody else can then use it, and your games and ratings stay yours. A passphrase has at
        least
        {SHORTEST_PASSPHRASE} characters. There is no email, so only the server's operator can reset it.
      </PassphraseForm>
      <PassphraseForm
        title="Sign in"
        name={formerName}
        passphraseKind="current-password"
        sending={signingIn}
        onsubmit={signIn}
      >
        For a name that you have kept on this server.
        {#if player}The guest that you are now is left behind, with its games and ratings.{/if}
      </PassphraseForm>
    {/if}
    {#if player}
      <div class="card stack">
        <h2>On this server</h2>
        <button type="button" class="button" onclick={exportGames}>
          <Icon name="download" />Export all games
        </button>
        {#if player.isKept}
          <button type="button" class="button" onclick={() => signOut(false)}>Sign out</button>
          <button type="button" class="button" onclick={() => signOut(true)}>
            Sign out everywhere
          </button>
        {/if}
        <button type="button" class="button" onclick={() => (isDeleting = true)}>
          <Icon name="trash" />Delete account
        </button>
      </div>
      <Listing
        title="Blocked players"
        items={membership.mine.value?.blocked ?? []}
        key={({ id }) => id}
        empty="None. You can block a player on their profile."
      >
        {#snippet row(other)}
          <Row title={memberText(other)} detail="">
            <button
              type="button"
              class="button"
              aria-label="Unblock {other.name}"
              onclick={() => membership.act('unblock', { id: other.id })}
            >
              Unblock
            </button>
          </Row>
        {/snippet}
      </Listing>
    {/if}
  </div>
</Frame>

{#if isDeleting && player}<DeleteDialog {club} {player} onclose={() => (isDeleting = false)} />{/if}
