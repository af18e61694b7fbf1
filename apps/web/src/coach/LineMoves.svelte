<!-- @component A refutation or a solution, to step through. -->
<script lang="ts">
  import { historyOf } from '@inarow/engine/internal';
  import { movedTo, type Round } from '@inarow/session';
  import type { Line } from '@inarow/session/coach';
  import MoveList from '../game/MoveList.svelte';

  let { round, line, step }: { round: Round; line: Line; step: (steps: number) => void } = $props();

  const { start, moves, title } = $derived(line);
  const end = $derived(moves.reduce((position, move) => position.play(move), start));
  const from = $derived(start.moves.length);
  const at = $derived(from + line.shown);
</script>

<MoveList
  {title}
  round={movedTo(round, end)}
  history={historyOf(end)}
  {from}
  {at}
  show={(to) => step(to - at)}
/>
