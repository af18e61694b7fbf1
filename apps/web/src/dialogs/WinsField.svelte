<!-- @component The wins that take a match. It fills a cell of its form's grid, and a row for its problem. -->
<script lang="ts">
  import { sentence } from '../sentence.js';
  import { readWins } from './form.js';

  interface Props {
    /** NaN while what is typed is not a number. */
    wins: number | null;
    problem: string | undefined;
    onchange: (wins: number | null) => void;
  }

  let { wins, problem, onchange }: Props = $props();
  const id = $props.id();

  /** A field of the type `number` would report text such as `3-` as empty, which is a single game. */
  let typed = $state('');
  const shown = $derived(
    Number.isNaN(wins) ? `"${typed.trim()}" is not a number of wins` : problem,
  );
</script>

<label class="field">
  <span class="caption">Wins to play to</span>
  <input
    class="input"
    autocomplete="off"
    inputmode="numeric"
    placeholder="Single game"
    aria-invalid={!!shown}
    aria-describedby={id}
    value={Number.isNaN(wins) ? typed : (wins ?? '')}
    oninput={({ currentTarget }) => onchange(readWins((typed = currentTarget.value)))}
  />
</label>
<p {id} class="problem" aria-live="polite">{shown && sentence(shown)}</p>

<style>
  p {
    grid-column: 1 / -1;
  }
</style>
