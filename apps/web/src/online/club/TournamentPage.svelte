<script lang="ts">
  import { gameDue, gameResultText, memberText, pointsText, termsText } from '@inarow/session/club';
  import { tournamentOffers, tournamentText, tournamentLink } from '@inarow/session/club';
  import type { TournamentAction } from '@inarow/session/club';
  import type { Club } from '@inarow/session/remote';
  import { onDestroy, untrack } from 'svelte';
  import { useApp } from '../../app.svelte.js';
  import { commandsOf } from '../../game/commands.js';
  import { download } from '../../platform/download.js';
  import Icon from '../../ui/Icon.svelte';
  import NameField from '../NameField.svelte';
  import { nameProblem } from '../names.js';
  import ShareLink from '../ShareLink.svelte';
  import Frame from './Frame.svelte';
  import Listing from './Listing.svelte';
  import { membershipOf } from './membership.svelte.js';
  import Missing from './Missing.svelte';
  import Ranking from './Ranking.svelte';
  import Row from './Row.svelte';

  let { club, id }: { club: Club; id: string } = $props();
  const app = useApp();
  const membership = membershipOf(app);

  const ICONS = { enter: 'plus', leave: 'close', start: 'play', cancel: 'abort' } as const;

  const view = untrack(() => club.tournament(id));
  onDestroy(() => view.close());

  let name = $state('');
  const tournament = $derived($view.value);
  const playerId = $derived(membership.player?.id ?? null);
  const offers = $derived(tournament ? tournamentOffers(tournament, playerId) : []);
  const commands = $derived(
    commandsOf(offers, (action) => ({ icon: ICONS[action], run: () => act(action) })),
  );

  async function act(action: TournamentAction): Promise<void> {
    await membership.act(action, { id }, action === 'enter' ? name : undefined);
  }

  async function exportGames(): Promise<void> {
    const records = await club.read('tournamentRecords', { id });
    if (records.ok) download(`tournament-${id}.inarow`, records.value.text);
    else app.notices.problem(records.error.message);
  }
</script>

{#if tournament}
  {const { status, table, games, owner } = $derived(tournament)}
  {const due = $derived(gameDue(tournament, playerId))}
  {const isOpen = $derived(status === 'waiting' || status === 'playing')}
  <Frame title={tournament.name}>
    <div class="columns">
      <div class="stack">
        <div class={['card stack', status]}>
          <div>
            <h2><span role="status">{tournamentText(tournament)}</span></h2>
            <p>{termsText(tournament)}. A round robin by <bdi>{owner.name}</bdi>.</p>
          </div>
          {#if isOpen && table.some((entrant) => entrant.id === playerId)}
            <p class="aside">
              You have entered. Keep inarow open, and it takes you to each game. Whoever makes no
              first move in time forfeits it.
            </p>
          {:else if status === 'waiting' && !membership.player?.isKept}
            <NameField bind:name problem={nameProblem(name)} />
          {/if}
          <div class="buttons">
            {#if due}<a class="button primary" href="#/match/{due}">Go to your game</a>{/if}
            {#each commands as command (command.id)}
              <button
                type="button"
                class={['button', { primary: command.primary }]}
                aria-disabled={!!command.refusal}
                onclick={() => app.perform(command)}
              >
                <Icon name={command.icon} />{command.label}
              </button>
            {/each}
            {#if games.some(({ result }) => result !== null && result !== 'none')}
              <button type="button" class="button" onclick={exportGames}>
                <Icon name="download" />Export games
              </button>
            {/if}
          </div>
        </div>
        <Ranking
          title="Table"
          columns={['Points', 'Games', 'Tie-break']}
          rows={table.map((entrant) => ({
            ...{ id: entrant.id, name: memberText(entrant), rank: entrant.rank },
            figures: [pointsText(entrant.points), entrant.games, pointsText(entrant.tiebreak)],
          }))}
          empty="Nobody has entered yet."
        />
      </div>
      <div class="stack">
        <Listing title="Games" items={games.toReversed()} key={(game) => game.id}>
          {#snippet row(game)}
            <Row
              title={game.seats.map(memberText).join(' v ')}
              detail="Round {game.round}"
              note={gameResultText(game)}
              isUrgent={game.result === null}
              href="#/match/{game.id}"
            />
          {/snippet}
        </Listing>
        <div class="card stack">
          <ShareLink
            of="tournament"
            link={tournamentLink(club.server, tournament)}
            purpose="Whoever opens it can {status === 'waiting' ? 'enter' : 'see the table'}."
          />
        </div>
      </div>
    </div>
  </Frame>
{:else}
  <Missing what="tournament" problem={$view.problem} />
{/if}

<style>
  .over {
    border-color: var(--accent);
    background: var(--slate);
    color: var(--chalk);
  }
  .buttons:not(:has(*)) {
    display: none;
  }
</style>
