<!-- @component Calls a player back to their online game, whatever page they are on. It draws nothing. -->
<script lang="ts">
  import type { MatchHost } from '@inarow/session';
  import { onMount } from 'svelte';
  import { useApp } from '../app.svelte.js';
  import type { Notice } from '../notices.svelte.js';
  import { allowSound, chime } from './chime.js';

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
  $effect(() => {
    if (!isWanted) return;
    const action = { label: 'Back to the game', run: () => app.returnToGame() };
    const notice: Notice = { kind: 'news', text: 'It is your turn.', action };
    // Out of this effect, which would otherwise depend on the list that it changes.
    queueMicrotask(() => notices.show(notice));
    return () => queueMicrotask(() => notices.dismiss(notice));
  });
</script>

<svelte:window onclick={() => preferences.playsSound && allowSound()} />
