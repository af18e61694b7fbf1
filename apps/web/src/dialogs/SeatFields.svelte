<!-- @component One player on the New Game form. -->
<script lang="ts">
  import type { Game } from '@inarow/engine';
  import { capitalised, isHuman, type PlayerSetup, type SetupProblem } from '@inarow/session';
  import { sentence } from '../sentence.js';
  import PlayerPicker from './PlayerPicker.svelte';

  interface Props {
    label: string;
    game: Game;
    player: PlayerSetup;
    colour: string;
    /** The marker that the player gets if none is typed. */
    freeMarker: string;
    problems: readonly SetupProblem[];
    onchange: (player: PlayerSetup) => void;
  }

  let { label, game, player, colour, freeMarker, problems, onchange }: Props = $props();
  const id = $props.id();
</script>

{#snippet text(field: 'name' | 'marker', placeholder: string)}
  <input
    class={['input', field]}
    aria-label="{label}: {field}"
    title={capitalised(field)}
    aria-invalid={problems.some((problem) => problem.field === field)}
    aria-describedby={id}
    autocomplete="off"
    spellcheck="false"
    dir="auto"
    {placeholder}
    value={player[field]}
    oninput={({ currentTarget }) => onchange({ ...player, [field]: currentTarget.value })}
  />
{/snippet}

<div class="seat" data-colour={colour}>
  <div class="names">
    {@render text('marker', freeMarker)}
    {@render text('name', isHuman(player) ? label : 'A bot picks its own name')}
  </div>
  <PlayerPicker
    legend={label}
    {game}
    spec={player.spec}
    onchange={(spec) => onchange({ ...player, spec })}
  />
  <p {id} class="problem" aria-live="polite">
    {problems.map(({ message }) => sentence(message)).join(' ')}
  </p>
</div>

<style>
  .seat {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.375rem;
  }
  .names {
    display: grid;
    grid-template-columns: min(3rem, 25%) minmax(0, 1fr);
    gap: var(--s2);
  }
  .marker {
    padding: 0;
    background: var(--slate);
    color: var(--ink);
    font-size: 1.375rem;
    font-weight: 800;
    text-align: center;
  }
  .marker::placeholder {
    color: inherit;
  }
  .marker:focus::placeholder {
    opacity: 0.4;
  }
</style>
