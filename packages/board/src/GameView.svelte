<!-- @component A board, with its status and its buttons below it. -->
<script lang="ts">
  import { quarto } from '@inarow/engine';
  import {
    choicesIn,
    endingText,
    gameTitle,
    moveText,
    newRound,
    openingText,
    statusText,
  } from '@inarow/session';
  import Board from '@inarow/web/boards/Board.svelte';
  import { layOut } from '@inarow/web/boards/layout.js';
  import Paints from '@inarow/web/boards/Paints.svelte';
  import { focusBoard } from '@inarow/web/boards/root.js';
  import Choices from '@inarow/web/game/Choices.svelte';
  import { Remark } from '@inarow/web/game/remark.svelte.js';
  import { onStepKey, type Step } from '@inarow/web/game/step-keys.js';
  import { playersIn } from './players.js';
  import StepButtons from './StepButtons.svelte';
  import type { Scene, Table } from './table.js';

  let { scene, table }: { scene: Scene; table: Table } = $props();

  let group: HTMLElement;
  const remark = new Remark(() => scene);

  const { settings, position, last, acceptsMove, failure } = $derived(scene);
  const players = $derived(playersIn(settings));
  const round = $derived(newRound(players, position));
  const at = $derived(position.moves.length);
  const { length } = $derived(last.moves);
  const { size } = $derived(layOut(position.game));
  const canPlayAgain = $derived(
    !!settings.opponent && !!position.outcome && !settings.start.outcome,
  );
  const isChoosing = $derived(acceptsMove && choicesIn(position).length > 0);

  const detail = $derived.by(() => {
    if (failure) return `The bot could not move: ${failure}`;
    const count = settings.controls && length > 0 && `Move ${at} of ${length}`;
    const news = [count, moveText(round), endingText(round), acceptsMove && openingText(position)];
    return remark.text ?? news.filter(Boolean).join('. ');
  });

  const controls = $derived({
    active: acceptsMove,
    preview: remark.preview,
    play(move: string): void {
      const refusal = table.play(move);
      if (refusal) remark.refuse(refusal);
    },
  });

  const take = (step: Step): void =>
    table.stepTo({ first: 0, back: at - 1, forward: at + 1, last: length }[step]);

  /** Keys go to the board that was pressed last, as they would to any other control. */
  function takeFocus(): void {
    if (!group.matches(':focus-within')) group.focus({ preventScroll: true });
  }

  /** The button is about to go, and would take the keyboard's focus with it. */
  function leaveButton({ detail }: MouseEvent): void {
    if (detail === 0) focusBoard(group);
    else group.focus({ preventScroll: true });
  }
</script>

<!-- It only hears what its buttons leave, so it needs no role or tab stop of its own. -->
<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div
  class="game"
  role="group"
  aria-label={gameTitle(position.game)}
  tabindex="-1"
  bind:this={group}
  onclickcapture={takeFocus}
  onkeydown={settings.controls ? onStepKey(take) : null}
>
  <Paints />
  <div
    class={['board', { quarto: position.is(quarto) }]}
    style:--tallness={size.height / size.width}
  >
    <Board {position} looks={players} {controls} />
  </div>
  <!-- Above the words, whose height varies, so that the buttons stay under the finger. -->
  {#if settings.controls}<StepButtons {at} {length} {take} />{/if}
  <div class={['panel', { result: position.outcome, refusal: remark.isRefusal || failure }]}>
    <!-- The order is reversed on the screen, so that a screen reader tells the move before the turn. -->
    <div class="words" role="status">
      <p class="detail">{detail}</p>
      <p class="turn">{statusText(round)}</p>
    </div>
    {#if isChoosing}
      <Choices {position} {controls} />
    {:else if failure || canPlayAgain}
      <button
        type="button"
        class="button again"
        onclick={(event) => {
          leaveButton(event);
          if (failure) table.retry();
          else table.playAgain();
        }}
      >
        {failure ? 'Try again' : 'Play again'}
      </button>
    {/if}
  </div>
</div>

<style>
  .game {
    display: flex;
    flex: auto;
    flex-direction: column;
    gap: var(--s1);
    min-height: 0;
    outline: none;
  }
  .board {
    display: flex;
    flex: 1 1 calc(100cqw * var(--tallness));
    flex-direction: column;
    min-height: 0;
  }
  /* It has a tray below it, and then a panel whose height is fixed. */
  .quarto {
    flex-basis: calc(106cqw + 3.75rem);
  }
  @container (min-width: 30rem) {
    .quarto {
      flex-basis: calc(106cqw + 4.75rem);
    }
  }
  .panel {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: var(--s1) var(--s2);
    align-items: center;
    min-height: 3.75rem;
    padding: var(--s1) var(--s2) var(--s1) var(--s3);
    border: 1px solid var(--rule);
    border-radius: var(--round);
    background: var(--card);
  }
  .words {
    display: flex;
    flex: 1 1 7rem;
    flex-direction: column-reverse;
  }
  .words:has(+ :global(.choices)) {
    flex-basis: 100%;
  }
  .turn {
    font-weight: 700;
    line-height: 1.25;
  }
  .detail {
    color: var(--muted);
    font-size: var(--text-s);
    line-height: 1.15;
  }
  .refusal .detail {
    color: var(--danger);
    font-weight: 650;
  }
  .result {
    border-color: transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
  .result .detail {
    color: inherit;
  }
  .again {
    padding-inline: var(--s3);
  }
</style>
