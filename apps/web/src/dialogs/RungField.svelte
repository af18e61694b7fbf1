<!-- @component The rating that the ladder plays at, beside those of the levels. -->
<script lang="ts">
  import type { Game } from '@inarow/engine';
  import { ladderOf, levelsText, rungOf, rungSpec, SCALE_TEXT } from '@inarow/session';

  interface Props {
    legend: string;
    /** It has a ladder. */
    game: Game;
    spec: string;
    onchange: (spec: string) => void;
  }

  let { legend, game, spec, onchange }: Props = $props();
  const id = $props.id();

  const STEP = 10;
  const { top } = $derived(ladderOf(game)!);
  const rating = $derived(rungOf(spec) ?? Math.round(top / 2));
</script>

<div>
  <b aria-hidden="true">Rating {rating}</b>
  <input
    type="range"
    aria-label="{legend}: rating"
    aria-valuetext="{rating} of {top}"
    aria-describedby={id}
    step={STEP}
    max={Math.ceil(top / STEP) * STEP}
    value={rating}
    oninput={({ currentTarget }) => onchange(rungSpec(game, currentTarget.valueAsNumber)!)}
  />
  <p class="muted" {id}><b>{levelsText(game)}.</b> {SCALE_TEXT}</p>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0 var(--s2);
    align-items: center;
  }
  /* The slider must keep its place while the number changes. */
  div > b {
    width: min(6rem, 100%);
    font-size: var(--text-m);
  }
  input {
    flex: 1 1 8rem;
    min-width: 0;
    height: var(--touch);
    accent-color: var(--link);
  }
  p {
    width: 100%;
    font-size: var(--text-s);
    line-height: 1.3;
  }
</style>
