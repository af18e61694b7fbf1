<!-- @component An online match that still has an open seat, or whose invitation has ended. -->
<script lang="ts">
  import { gameTitle, offerIn, phaseText, takeOffer } from '@inarow/session';
  import type { RemoteHost } from '@inarow/session/remote';
  import { useApp, type RunningGame } from '../app.svelte.js';
  import { commandsOf, MATCH_ICONS, type Command } from '../game/commands.js';
  import { factsOf } from '../game/facts.js';
  import Heading from '../game/Heading.svelte';
  import Players from '../game/Players.svelte';
  import Status from '../game/Status.svelte';
  import Toolbar from '../game/Toolbar.svelte';
  import Title from '../ui/Title.svelte';
  import JoinForm from './JoinForm.svelte';
  import ShareLink from './ShareLink.svelte';

  let { game, sound }: { game: RunningGame; sound: Command } = $props();
  const app = useApp();

  const { host, state: now } = $derived(game);
  const online = $derived(now.online!);
  const title = $derived(gameTitle(now.position.game));
  const join = $derived(offerIn(now.offers, 'join'));
  const isWaiting = $derived(now.phase === 'waiting');
  const commands = $derived(
    commandsOf(
      now.offers.filter((offer) => offer !== join),
      (id) => {
        const seen = now;
        return { icon: MATCH_ICONS[id], run: () => takeOffer(host, id, seen) };
      },
    ),
  );
</script>

<Title text={title} />

<div class={['sheet', { waiting: isWaiting && (online.invited === null || !join.hidden) }]}>
  <div class="match">
    <Heading {title} facts={factsOf(now.match)} {online} />
    <Players round={{ ...now.round, clock: null }} wins={now.score.wins} {online} />
    <Status
      text={phaseText(now)}
      detail={online.text}
      tone={online.connection === 'connected' ? 'plain' : 'alarm'}
    />
  </div>
  <div class="ways">
    {#if !isWaiting}
      <button type="button" class="button primary" onclick={() => app.invite()}>
        New invitation
      </button>
      <a class="button" href="#/lobby">Go to the lobby</a>
    {:else}
      {#if online.invited === null && (online.player !== null || online.isInviter)}
        <div class="card">
          <ShareLink
            link={online.link}
            purpose="It opens in a browser or with inarow join. Once the seats are taken, it lets others watch."
          />
        </div>
      {/if}
      {#if !join.hidden}
        <div class="card"><JoinForm host={host as RemoteHost} label={join.label} /></div>
      {/if}
      {#if join.hidden || online.isInviter}
        <Toolbar commands={[...commands, sound]} />
      {/if}
    {/if}
  </div>
</div>

<style>
  .sheet {
    gap: var(--s1);
    max-width: 36rem;
    padding: 0 var(--s2) var(--s4);
  }
  .match,
  .ways {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--s1);
    align-content: start;
  }
  .card {
    padding: var(--s3) var(--s4) var(--s4);
  }
  @media (min-aspect-ratio: 6/5) and (min-width: 28rem) {
    .waiting {
      grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
      gap: var(--s2);
      max-width: 60rem;
    }
    /* Long names must not push it off a low screen. */
    .match > :global(.status) {
      order: -1;
    }
  }
  @media (min-aspect-ratio: 6/5) and (min-width: 56rem) and (min-height: 36rem) {
    .sheet {
      gap: var(--s3) var(--s6);
      padding: 10vh var(--s5) var(--s5);
    }
    .match,
    .ways {
      gap: var(--s3);
    }
    .match > :global(.status) {
      order: 0;
    }
    .card {
      padding: var(--s5);
    }
  }
</style>
