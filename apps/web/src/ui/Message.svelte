<!-- @component A page that says why there is nothing else to show. Its children are further buttons. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Title from './Title.svelte';

  let { title, text, children }: { title: string; text: string; children?: Snippet } = $props();
</script>

<Title text={title} />

<div class="sheet">
  <h1>{title}</h1>
  <p role="alert">{text}</p>
  <div class="buttons">
    {@render children?.()}
    <a class="button" href="#/">Home</a>
  </div>
</div>
