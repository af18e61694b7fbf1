<!-- @component An online match: its lobby until every seat is taken, and then the game page. -->
<script lang="ts">
  import { useApp, type RunningGame } from '../app.svelte.js';
  import type { Command } from '../game/commands.js';
  import GamePage from '../pages/GamePage.svelte';
  import { chime } from './chime.js';
  import Lobby from './Lobby.svelte';
  import MatchLink from './MatchLink.svelte';

  let { game }: { game: RunningGame } = $props();
  const { preferences } = useApp();

  const online = $derived(game.state.online!);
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
  <Lobby {game} {sound} />
{:else}
  <GamePage {...game} withoutCoach={[sound]}>
    {#snippet link()}
      <MatchLink link={online.link} purpose="Anyone who opens it can watch." />
    {/snippet}
  </GamePage>
{/if}
