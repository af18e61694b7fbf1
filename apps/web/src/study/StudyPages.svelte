<!-- @component The list of studies, a study or the editor, as the address says. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { useApp } from '../app.svelte.js';
  import type { StudyRoute } from '../route.js';
  import { sentence } from '../sentence.js';
  import Message from '../ui/Message.svelte';
  import { readEditorAddress } from './addresses.js';
  import EditorPage from './EditorPage.svelte';
  import { findStudy } from './opening.js';
  import StudiesPage from './StudiesPage.svelte';
  import StudyPage from './StudyPage.svelte';

  const props: { route: StudyRoute } = $props();
  const app = useApp();
  const { view, rest } = untrack(() => props.route);
</script>

{#snippet message(title: string, text: string)}
  <Message {title} {text}><a class="button" href="#/studies">Your studies</a></Message>
{/snippet}

{#if view === 'studies'}
  <StudiesPage />
{:else if view === 'editor'}
  {const read = readEditorAddress(rest)}
  {#if read.ok}
    <EditorPage from={read.value} />
  {:else}
    {@render message('That link cannot be opened', sentence(read.error.message))}
  {/if}
{:else}
  {#await findStudy(app, rest)}
    <p class="loading">Loading…</p>
  {:then found}
    {#if !found.ok}
      {@render message('That link cannot be opened', sentence(found.error.message))}
    {:else if found.value}
      <StudyPage opening={found.value} />
    {:else}
      {@render message(
        'That study is not on this device',
        'This address works only where the study is kept. To send a study to someone, export it with Share.',
      )}
    {/if}
  {/await}
{/if}
