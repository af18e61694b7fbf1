<script lang="ts">
  import {
    positionOf,
    quickSetup,
    tryLessonMove,
    unless,
    type Lesson,
    type LessonReply,
  } from '@inarow/session';
  import { useApp } from '../app.svelte.js';
  import Board from '../boards/Board.svelte';
  import type { Command } from '../game/commands.js';
  import Heading from '../game/Heading.svelte';
  import Speech from '../game/Speech.svelte';
  import BoardLayout from '../game/BoardLayout.svelte';
  import Toolbar from '../game/Toolbar.svelte';
  import { USUAL_LOOKS } from '../scenes.js';
  import Title from '../ui/Title.svelte';

  let { lesson }: { lesson: Lesson } = $props();
  const app = useApp();

  let index = $state(0);
  let reply = $state.raw<LessonReply | null>(null);
  let tapped = $state<string | null>(null);
  let shown = $state(false);

  const step = $derived(lesson.steps[index]!);
  const passed = $derived(reply?.passed ?? false);
  const start = $derived(positionOf(step));
  const position = $derived(reply?.position ?? start);
  const note = $derived.by(() => {
    if (tapped) return `Tap ${tapped} again to play it.`;
    if (reply && !passed) return reply.message;
    return shown && !passed && step.answers ? `Try ${step.answers[0]}.` : '';
  });

  const controls = $derived({
    active: !passed,
    preview: (move: string) => (tapped = move),
    play(move: string) {
      tapped = null;
      if (!passed) reply = tryLessonMove(step, move, start);
    },
  });

  function goTo(next: number): void {
    index = next;
    reply = tapped = null;
    shown = false;
  }

  function showAnswer(): void {
    reply = null;
    shown = true;
  }

  const onward = $derived<Command>(
    index + 1 < lesson.steps.length
      ? { label: 'Next', icon: 'forward', run: () => goTo(index + 1) }
      : {
          label: 'Play a game',
          icon: 'play',
          run: () => app.start(quickSetup(lesson.game, 'easy')),
        },
  );
  const commands = $derived<Command[]>([
    {
      label: 'Back',
      icon: 'back',
      refusal: unless(index > 0, 'this is the first step'),
      run: () => goTo(index - 1),
    },
    ...(passed
      ? [{ ...onward, primary: true }]
      : ([
          {
            label: 'Show me',
            icon: 'help',
            refusal: unless(!!step.answers, 'any square will do'),
            run: showAnswer,
          },
          onward,
        ] as const)),
  ]);
</script>

<Title text={lesson.title} />

<BoardLayout below={11.5} game={position.game}>
  {#snippet top()}
    <Heading title={lesson.title} facts={[`Step ${index + 1} of ${lesson.steps.length}`]} />
    <div class="progress" aria-hidden="true">
      {#each lesson.steps.keys() as at (at)}
        <span class={{ done: at < index || (at === index && passed), now: at === index }}></span>
      {/each}
    </div>
  {/snippet}
  {#snippet message()}
    <Speech {passed} tall>
      <p>{reply?.passed ? reply.message : step.instruction}</p>
      <p class={tapped || !reply ? 'muted' : 'problem'}>{note}</p>
    </Speech>
  {/snippet}
  {#snippet board()}
    <Board
      {position}
      looks={USUAL_LOOKS.slice(0, 2)}
      {controls}
      pointers={shown && !passed ? (step.answers ?? []) : []}
    />
  {/snippet}
  {#snippet bottom()}
    <Toolbar {commands} />
  {/snippet}
</BoardLayout>

<style>
  .progress {
    display: flex;
    gap: var(--s1);
  }
  span {
    flex: 1;
    height: 0.3125rem;
    border-radius: 1rem;
    background: var(--rule);
    transition: background var(--calm);
  }
  .now {
    background: var(--edge);
  }
  .done {
    background: var(--link);
  }
</style>
