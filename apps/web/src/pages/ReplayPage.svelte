<script lang="ts">
  import type { Match } from '@inarow/session';
  import { useApp } from '../app.svelte.js';
  import Replay from '../game/Replay.svelte';
  import Title from '../ui/Title.svelte';

  let { id }: { id: string } = $props();
  const app = useApp();

  let match = $state.raw<Match | null>();
  $effect(() => {
    if (match === undefined) void app.find(id).then((found) => (match = found));
  });
</script>

<Title text="Replay" />

{#if match}
  <Replay {match} />
{:else if match === null}
  <div class="sheet">
    <h1>That game is not on this device</h1>
    <p>
      A replay's address works only where the game was played. To send a game to someone, use Share.
      <a href="#/history">See the games that are here.</a>
    </p>
  </div>
{/if}
