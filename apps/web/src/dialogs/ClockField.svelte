<!-- @component The time control of a form: none, one of the usual ones, or any that is typed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { sentence } from '../sentence.js';
  import Choice from '../ui/Choice.svelte';

  interface Props {
    clock: string | null;
    choices: readonly string[];
    problem: string | undefined;
    onchange: (clock: string | null) => void;
  }

  let { clock, choices, problem, onchange }: Props = $props();
  const id = $props.id();

  const CUSTOM = 'custom';
  const FIRST_CUSTOM = '2+1';
  /** A usual clock that is typed, as `1+0` on the way to `1+0.5`, must not close the field. */
  let isTyping = $state(false);
  let typed = untrack(() => (clock === null || choices.includes(clock) ? FIRST_CUSTOM : clock));
  const isCustom = $derived(clock !== null && (isTyping || !choices.includes(clock)));

  function choose(choice: string | null): void {
    isTyping = choice === CUSTOM;
    onchange(isTyping ? typed : choice);
  }

  function type(text: string): void {
    isTyping = true;
    // Some keyboards type full-width digits, which normalising turns into plain ones.
    onchange((typed = text.normalize('NFKC')));
  }
</script>

<div class="field">
  <Choice
    legend="Clock"
    options={[
      { value: null, label: 'None' },
      ...choices.map((value) => ({ value, label: value })),
      { value: CUSTOM, label: 'Custom' },
    ]}
    value={isCustom ? CUSTOM : clock}
    onchange={choose}
  />
  {#if isCustom}
    <input
      class="input"
      aria-label="Custom clock"
      aria-invalid={!!problem}
      aria-describedby={id}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      value={clock}
      oninput={({ currentTarget }) => type(currentTarget.value)}
    />
  {/if}
  <p {id} class={problem ? 'problem' : 'muted'} aria-live="polite">
    {#if problem}
      {sentence(problem)}
    {:else if clock?.trim().endsWith('d')}
      Days for each turn.
    {:else if clock !== null}
      Minutes for each player + seconds added after each turn.
    {/if}
  </p>
</div>

<style>
  .muted {
    font-size: var(--text-s);
    line-height: 1.35;
  }
</style>
