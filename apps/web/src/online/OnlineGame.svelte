<!-- @component An online match: its waiting room until every seat is taken, and then the game page. -->
<script lang="ts">
  import { useApp, type RunningGame } from '../app.svelte.js';
  import type { Command } from '../game/commands.js';
  import GamePage from '../pages/GamePage.svelte';
  import { chime } from './chime.js';
  import { membershipOf } from './club/membership.svelte.js';
  import { onwardFrom } from './club/onward.js';
  import WaitingRoom from './WaitingRoom.svelte';
  import ShareLink from './ShareLink.svelte';

  let { game }: { game: RunningGame } = $props();
  const app = useApp();
  const { preferences } = app;

  const online = $derived(game.state.online!);
  const onward = $derived(onwardFrom(game.state, membershipOf(app)));
  const sound = $derived<Command>({
    label: 'Sound',
    icon: preferences.playsSound ? 'sound' : 'mute',
    pressed: preferences.playsSound,
    run() {
      preferences.playSound(!preferences.playsSound);
      if (preferences.playsSound) chime();
    },
  });
</script>

{#if online.presence.includes('open')}
  <WaitingRoom {game} {sound} />
{:else}
  <GamePage {...game} withoutCoach={[sound]} {onward}>
    {#snippet link()}
      <ShareLink link={online.link} purpose="Anyone who opens it can watch." />
    {/snippet}
  </GamePage>
{/if}
