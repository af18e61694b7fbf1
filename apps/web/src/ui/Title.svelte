<!-- @component Names the page in the browser's tab and history. -->
<script lang="ts">
  let { text }: { text: string } = $props();
</script>

<svelte:head><title>{text} · inarow</title></svelte:head>
