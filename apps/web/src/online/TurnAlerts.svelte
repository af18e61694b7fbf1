<!-- @component Calls a player back to their online game, whatever page they are on. It draws nothing. -->
<script lang="ts">
  import type { MatchHost } from '@inarow/session';
  import { onMount } from 'svelte';
  import { useApp } from '../app.svelte.js';
  import { allowSound, chime } from './chime.js';
  import { showWhile } from './show-while.svelte.js';

  let { host }: { host: MatchHost } = $props();
  const app = useApp();
  const { notices, preferences } = app;

  onMount(() => {
    let before = host.state;
    return host.subscribe((state, change) => {
      const hasBegun = change === 'begin' && state.online!.player !== null;
      const isNewTurn = state.acceptsMove && (!before.acceptsMove || change === 'next');
      before = state;
      if (preferences.playsSound && (hasBegun || isNewTurn)) chime();
    });
  });

  const isWanted = $derived(app.isOnlineTurn && app.route?.page !== 'game');
  const action = { label: 'Back to the game', run: () => app.returnToGame() };
  showWhile(notices, () => (isWanted ? { kind: 'news', text: 'It is your turn.', action } : null));
</script>

<svelte:window onclick={() => preferences.playsSound && allowSound()} />
