<!-- @component Names the page in the browser's tab and history, after any turn in an online game. -->
<script lang="ts">
  import { useApp } from '../app.svelte.js';

  let { text }: { text?: string } = $props();
  const app = useApp();

  const parts = $derived([app.isOnlineTurn && 'Your turn', text, 'inarow'].filter(Boolean));
</script>

<svelte:head><title>{parts.join(' · ')}</title></svelte:head>
