<script lang="ts">
  import { memberText, ratingText, termsText, tournamentText } from '@inarow/session/club';
  import type { Terms } from '@inarow/session/club';
  import type { Club } from '@inarow/session/remote';
  import { onDestroy, untrack } from 'svelte';
  import { useApp } from '../../app.svelte.js';
  import GamePicker from '../../dialogs/GamePicker.svelte';
  import Icon from '../../ui/Icon.svelte';
  import NameField from '../NameField.svelte';
  import { nameProblem } from '../names.js';
  import RatedField from '../RatedField.svelte';
  import Frame from './Frame.svelte';
  import Listing from './Listing.svelte';
  import { membershipOf } from './membership.svelte.js';
  import Pending from './Pending.svelte';
  import QuickPairing from './QuickPairing.svelte';
  import Row from './Row.svelte';
  import TournamentDialog from './TournamentDialog.svelte';
  import YourGames from './YourGames.svelte';

  let { club }: { club: Club } = $props();
  const app = useApp();
  const membership = membershipOf(app);
  const { choices, seeker } = membership;

  const lobby = untrack(() => club.lobby());
  onDestroy(() => lobby.close());

  let name = $state('');
  let fields: HTMLElement;
  let isPlanning = $state(false);

  const leftOut = $derived(
    [membership.player, ...(membership.mine.value?.blocked ?? [])].map((each) => each?.id),
  );

  function seek({ game, clock, rated }: Terms, against?: string): void {
    if (nameProblem(name)) fields.querySelector('input')!.focus();
    else seeker.start({ game, clock, rated }, { name, against });
  }
</script>

<Frame title="Lobby">
  <div class="columns">
    <div class="stack start">
      <GamePicker game={choices.game} onchange={(game) => (choices.game = game)} />
      <div class="fields" bind:this={fields}>
        <NameField bind:name problem={nameProblem(name)} />
        <div inert={seeker.terms !== null}><RatedField bind:rated={choices.rated} /></div>
      </div>
      <QuickPairing seek={(clock) => seek({ game: choices.game, clock, rated: choices.rated })} />
      <div class="buttons">
        <button
          type="button"
          class="button"
          onclick={() => app.invite({ id: null, name: 'a player' })}
        >
          <Icon name="play" />Challenge by name
        </button>
        <button type="button" class="button" onclick={() => app.invite()}>
          <Icon name="share" />Invite a friend
        </button>
      </div>
    </div>

    <div class="stack lists">
      <YourGames />
      {#if $lobby.value}
        {const { seeks, live, tournaments } = $derived($lobby.value)}
        <Listing
          title="Looking for a game"
          items={seeks.filter(({ player }) => !leftOut.includes(player.id))}
          key={({ player, game, clock, rated }) => `${player.id} ${game} ${clock} ${rated}`}
          empty="Nobody else is waiting. Press a clock, and others will see you here."
        >
          {#snippet row(wish)}
            <Row
              title="{memberText(wish.player)} {ratingText(wish.rating)}"
              detail={termsText(wish)}
              note="Play"
              isUrgent
              onclick={() => seek(wish, wish.player.id)}
            />
          {/snippet}
        </Listing>
        <Listing title="Live games" items={live} key={({ id }) => id} empty="Nobody is playing.">
          {#snippet row(game)}
            <Row
              title={game.seats.map(memberText).join(' v ')}
              detail={termsText(game)}
              note={game.seats.some(({ id }) => id === membership.player?.id) ? 'Return' : 'Watch'}
              href="#/match/{game.id}"
            />
          {/snippet}
        </Listing>
        <Listing title="Tournaments" items={tournaments} key={({ id }) => id} empty="None is open.">
          {#snippet row(tournament)}
            <Row
              title={tournament.name}
              detail={termsText(tournament)}
              note={tournamentText(tournament)}
              href="#/tournament/{tournament.id}"
            />
          {/snippet}
          <button type="button" class="button" onclick={() => (isPlanning = true)}>
            <Icon name="trophy" />New tournament
          </button>
        </Listing>
      {:else}
        <Pending problem={$lobby.problem} />
      {/if}
    </div>
  </div>
</Frame>

{#if isPlanning}<TournamentDialog {club} onclose={() => (isPlanning = false)} />{/if}

<style>
  .start {
    gap: var(--s3);
  }
  .lists {
    gap: var(--s5);
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(8rem, 40%)), 1fr));
    gap: 0 var(--s2);
    align-items: start;
  }
  .start .button {
    flex: auto;
    padding-inline: var(--s2);
  }
</style>
