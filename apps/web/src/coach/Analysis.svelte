<!-- @component The analysis view: every move rated on a board where any seat's moves can be tried. -->
<script lang="ts">
  import { endingText, gameTitle, moveText, statusText } from '@inarow/session';
  import type { Explorer } from '@inarow/session/coach';
  import { onDestroy, untrack } from 'svelte';
  import Board from '../boards/Board.svelte';
  import Choices from '../game/Choices.svelte';
  import { commandsOf, type Command } from '../game/commands.js';
  import Heading from '../game/Heading.svelte';
  import { Remark } from '../game/remark.svelte.js';
  import Status from '../game/Status.svelte';
  import { onStepKey, type Step } from '../game/step-keys.js';
  import BoardLayout from '../game/BoardLayout.svelte';
  import Toolbar from '../game/Toolbar.svelte';
  import BestLines from './BestLines.svelte';
  import ChanceBar from './ChanceBar.svelte';

  interface Props {
    /** It is closed along with the view. */
    explorer: Explorer;
    onclose: () => void;
  }

  const props: Props = $props();
  const explorer = untrack(() => props.explorer);
  onDestroy(() => explorer.close());

  const { round, position, tried, ratings, searching, marks, offers } = $derived($explorer);
  const remark = new Remark(() => position);
  const news = $derived(tried.length > 0 ? `Trying ${tried.join(' ')}` : moveText(round));

  const controls = $derived({
    active: !position.outcome,
    notes: marks,
    play: (move: string) => remark.answer(explorer.play(move)),
    preview: remark.preview,
  });

  function step(to: Step): void {
    if (to === 'first') while (explorer.back());
    else explorer[to === 'last' ? 'reset' : to]();
  }

  const commands = $derived<Command[]>([
    ...commandsOf(offers, {
      back: { icon: 'back', run: () => explorer.back() },
      forward: { icon: 'forward', run: () => explorer.forward() },
      reset: { icon: 'restart', run: () => explorer.reset() },
      keep: { icon: 'play', run: () => explorer.keep() },
    }),
    { label: 'Done', icon: 'check', primary: true, run: props.onclose },
  ]);
</script>

<svelte:window onkeydown={onStepKey(step)} />

<BoardLayout below={12.5} game={position.game}>
  {#snippet top()}
    <Heading title="Analysis" facts={[gameTitle(position.game), 'Try moves for any player']} />
  {/snippet}
  {#snippet message()}
    <ChanceBar analysis={$explorer} />
    <Status
      text={statusText(round)}
      detail={remark.text ?? (endingText(round) || news)}
      tone={remark.isRefusal ? 'refusal' : 'plain'}
    />
    <Choices {position} {controls} />
  {/snippet}
  {#snippet board()}
    <Board {position} looks={round.seats} ended={round.result !== null} {controls} />
  {/snippet}
  {#snippet bottom()}
    <BestLines {ratings} {searching} play={controls.play} />
    <Toolbar {commands} />
  {/snippet}
</BoardLayout>
