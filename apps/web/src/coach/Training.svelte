<!-- @component Positions to solve: puzzles, the drill, and the mistakes of a review. -->
<script lang="ts">
  import { capitalised, describeMove, isOpen } from '@inarow/session';
  import type { Trainer } from '@inarow/session/coach';
  import { onDestroy, untrack } from 'svelte';
  import Board from '../boards/Board.svelte';
  import Choices from '../game/Choices.svelte';
  import { commandsOf, type Command } from '../game/commands.js';
  import Heading from '../game/Heading.svelte';
  import { Remark } from '../game/remark.svelte.js';
  import Speech from '../game/Speech.svelte';
  import BoardLayout from '../game/BoardLayout.svelte';
  import Toolbar from '../game/Toolbar.svelte';
  import { timeToday } from '../platform/today.svelte.js';
  import Legend from './Legend.svelte';
  import LineMoves from './LineMoves.svelte';
  import Progress from './Progress.svelte';
  import { spoken } from './voice.js';

  interface Props {
    /** It is closed along with the view. */
    trainer: Trainer;
    /** The way out, which is offered first once nothing is left to solve. */
    leave: Command;
  }

  const props: Props = $props();
  const trainer = untrack(() => props.trainer);
  onDestroy(() => trainer.close());

  $effect(() => {
    timeToday();
    untrack(() => trainer.refresh());
  });

  const now = $derived($trainer);
  const { phase, title, subject, round, line } = $derived(now);
  const remark = new Remark(() => now);
  const lastMove = $derived(
    now.position?.lastMove ? `The last move was ${describeMove(now.position.lastMove)}.` : '',
  );

  const controls = $derived({
    active: now.acceptsMove,
    notes: now.marks,
    preview: remark.preview,
    play(move: string) {
      if (now.acceptsMove) remark.answer(trainer.play(move));
    },
  });

  const commands = $derived.by((): Command[] => {
    const offered = commandsOf(now.offers, {
      hint: { icon: 'hint', run: () => trainer.hint() },
      reveal: { icon: 'threats', run: () => trainer.reveal() },
      retry: { icon: 'restart', run: () => trainer.retry() },
      next: { icon: 'forward', run: () => trainer.next() },
    });
    const { leave } = props;
    return now.isFinished ? [...offered, { ...leave, primary: true }] : [leave, ...offered];
  });
</script>

{#if round}
  <BoardLayout below={11.25} game={round.position.game}>
    {#snippet top()}
      <div class="heading">
        <Heading {title} facts={[capitalised(subject), ...now.details]} />
      </div>
    {/snippet}
    {#snippet message()}
      <Speech passed={phase === 'solved'}>
        <b>{spoken(now.prompt, round)}</b>
        <p class={{ wrong: phase === 'wrong' || remark.isRefusal }}>
          {remark.text ??
            (spoken(now.text, round) || (phase === 'checking' ? 'Thinking…' : lastMove))}
        </p>
      </Speech>
      <Legend marks={now.marks} {round} />
      <Choices position={round.position} {controls} />
    {/snippet}
    {#snippet board()}
      <Board
        position={round.position}
        looks={round.seats}
        ended={round.result !== null}
        {controls}
      />
    {/snippet}
    {#snippet bottom()}
      <div class="under">
        {#if line}
          <LineMoves {round} {line} step={(steps) => trainer.step(steps)} />
        {:else}
          <p class="standing">{now.standing}</p>
        {/if}
      </div>
      <Toolbar {commands} />
    {/snippet}
  </BoardLayout>
{:else}
  <div class="sheet">
    <h1>{title}</h1>
    <p role="status">{now.text}</p>
    {#if phase === 'loading'}<Progress label={title} done={now.progress} />{/if}
    <div class="buttons">
      <button type="button" class="button" onclick={props.leave.run}>{props.leave.label}</button>
      {#if isOpen(now.offers, 'retry')}
        <button type="button" class="button primary" onclick={() => trainer.retry()}>Retry</button>
      {/if}
    </div>
  </div>
{/if}

<style>
  .sheet {
    gap: var(--s4);
    justify-items: center;
    max-width: 30rem;
    padding-top: 20vh;
    text-align: center;
  }
  /* The motif is told at the end, and must not move the board then. */
  .heading :global(.others) {
    min-height: 2lh;
  }
  .wrong {
    color: var(--danger);
    font-weight: 600;
  }
  .under {
    display: flex;
    flex-direction: column;
    min-height: 2.375rem;
  }
  .standing {
    margin: auto;
    text-align: center;
    color: var(--muted);
    font: 700 1rem var(--display);
  }
  @media (min-aspect-ratio: 6/5) and (min-width: 56rem) and (min-height: 36rem) {
    .under {
      min-height: 12rem;
    }
    .standing {
      display: grid;
      place-content: center;
      width: 100%;
      flex: 1;
      padding: var(--s4);
      border-radius: var(--round-l);
      background: var(--well);
      font-size: 1.5rem;
    }
  }
</style>
