<!-- @component Connects to the club, and shows one of its pages. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { useApp } from '../../app.svelte.js';
  import type { ClubRoute } from '../../route.js';
  import AccountPage from './AccountPage.svelte';
  import LeaderboardPage from './LeaderboardPage.svelte';
  import LobbyPage from './LobbyPage.svelte';
  import { membershipOf } from './membership.svelte.js';
  import Missing from './Missing.svelte';
  import PlayedPage from './PlayedPage.svelte';
  import ProfilePage from './ProfilePage.svelte';
  import TournamentPage from './TournamentPage.svelte';

  let { route }: { route: ClubRoute } = $props();
  const membership = membershipOf(useApp());
  const { club } = $derived(membership);

  onMount(() => void membership.connect());
</script>

{#key route}
  {#if !club}
    <Missing what="server" problem={membership.mine.problem} />
  {:else if route.view === 'lobby'}
    <LobbyPage {club} />
  {:else if route.view === 'leaderboard'}
    <LeaderboardPage {club} />
  {:else if route.view === 'account'}
    <AccountPage {club} />
  {:else if route.view === 'player'}
    <ProfilePage {club} id={route.id} />
  {:else if route.view === 'tournament'}
    <TournamentPage {club} id={route.id} />
  {:else if route.view === 'played'}
    <PlayedPage {club} id={route.id} round={route.round} />
  {/if}
{/key}
