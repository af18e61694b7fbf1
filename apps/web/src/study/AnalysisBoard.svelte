<!-- @component What the analysis view and a study share: the board, the engine's lines and the tree. -->
<script lang="ts">
  import { endingText, moveText, offerIn, statusText, unless, whyNoDiagram } from '@inarow/session';
  import type { Explorer, Mark, Switch } from '@inarow/session/coach';
  import type { Study } from '@inarow/session/study';
  import type { Snippet } from 'svelte';
  import { useApp } from '../app.svelte.js';
  import Board from '../boards/Board.svelte';
  import ChanceBar from '../coach/ChanceBar.svelte';
  import { spoken } from '../coach/voice.js';
  import PlayFromDialog from '../dialogs/PlayFromDialog.svelte';
  import BoardLayout from '../game/BoardLayout.svelte';
  import Choices from '../game/Choices.svelte';
  import { commandsOf, type Command } from '../game/commands.js';
  import { Remark } from '../game/remark.svelte.js';
  import Status from '../game/Status.svelte';
  import { isTaken, onStepKey, type Step } from '../game/step-keys.js';
  import Toolbar from '../game/Toolbar.svelte';
  import { hasServer } from '../platform/server.js';
  import { editorAddress } from '../route.js';
  import BestLines from './BestLines.svelte';
  import { stepButtons, SWITCH_LOOKS } from './commands.js';
  import { MARK_TONES } from './marks.js';
  import MoveTree from './MoveTree.svelte';
  import SharePosition from './SharePosition.svelte';

  interface Props {
    explorer: Explorer;
    /** The study that is on show, if it is one. */
    study?: Study;
    /** A sentence on the last edit. */
    news?: string;
    /** They follow the steps, in the row that a phone shows without scrolling. */
    commands: readonly Command[];
    /** They come before the ways on from the position. */
    actions: readonly Command[];
    heading: Snippet;
    /** Stands under the tree. */
    children?: Snippet;
  }

  let { explorer, study, news, commands, actions, heading, children }: Props = $props();
  const app = useApp();

  let isSharing = $state(false);
  let tree: MoveTree;

  const now = $derived($explorer);
  const { round, position, shown, preview, numbers, rows, mark, offers, threat } = $derived(now);
  const remark = new Remark(() => position);
  const detail = $derived(
    preview
      ? `The board shows the line from ${preview[0]}`
      : (remark.text ?? (news || endingText(round) || moveText(round))),
  );

  const verdict = $derived<Mark[]>(
    mark && !preview
      ? [
          {
            move: position.lastMove!,
            sign: mark,
            text: `marked ${mark}`,
            tone: MARK_TONES[mark],
            aside: true,
          },
        ]
      : [],
  );
  const controls = $derived({
    active: !position.outcome && !preview,
    notes: [...now.marks, ...verdict],
    play,
    preview: remark.preview,
  });

  /** The marks of a previewed line are not really there, so a press among them only puts them away. */
  function play(move: string): void {
    if (preview) explorer.previewLine(null);
    else remark.answer(explorer.play(move));
  }

  function step(to: Step): void {
    if (to === 'first') explorer.goTo([]);
    else explorer[to === 'last' ? 'toEnd' : to]();
  }
  const stepByKey = onStepKey(step);

  function keydown(event: KeyboardEvent): void {
    const { key, altKey, ctrlKey, metaKey } = event;
    stepByKey(event);
    if (altKey || ctrlKey || metaKey || isTaken(event)) return;
    if (key === 'Escape') explorer.previewLine(null);
    // Where there is no other variation, these keys scroll the page as usual.
    const isUpOrDown = key === 'ArrowUp' || key === 'ArrowDown';
    if (isUpOrDown && explorer.variation(key === 'ArrowUp' ? -1 : 1)) event.preventDefault();
  }

  function addLine(line: readonly string[], isByKey: boolean): void {
    // The line's button is about to go, and would take the keyboard's focus with it.
    if (explorer.addLine(line) && isByKey) tree.focus();
  }

  const offered = (id: 'back' | 'forward' | 'variation'): Command => ({
    ...offerIn(offers, id),
    ...stepButtons(explorer)[id],
  });
  const steps = $derived<Command[]>([
    { ...offered('back'), label: 'Start', icon: 'first', run: () => step('first') },
    offered('back'),
    offered('forward'),
    {
      label: 'End',
      icon: 'last',
      refusal: unless(now.hasNext, 'this is the end of the line'),
      run: () => step('last'),
    },
    offered('variation'),
  ]);
  const isOn = (name: Switch): boolean => offerIn(now.switches, name).pressed === true;
  const switches = $derived(
    commandsOf(now.switches, (id) => ({ ...SWITCH_LOOKS[id], run: () => explorer.toggle(id) })),
  );
  const ways = $derived.by((): Command[] => {
    const refusal = unless(!position.outcome, 'the game is over in this position');
    const invite: Command = {
      ...{ label: 'Invite a friend', short: 'Invite', icon: 'online', refusal },
      run: () => app.inviteFrom(position),
    };
    return [
      {
        ...{ label: 'Edit the position', short: 'Edit', icon: 'edit' },
        refusal: whyNoDiagram(position.game),
        run: () => app.goTo(editorAddress(position)),
      },
      { label: 'Play a bot', icon: 'play', refusal, run: () => app.playFrom(position) },
      ...(hasServer() ? [invite] : []),
      { label: 'Share', icon: 'share', run: () => (isSharing = true) },
    ];
  });
</script>

<svelte:window onkeydown={keydown} />

<BoardLayout below={12.5} roomy game={position.game} top={heading}>
  {#snippet message()}
    <ChanceBar analysis={now} />
    <Status small text={statusText(round)} {detail} tone={remark.isRefusal ? 'refusal' : 'plain'} />
    <Choices {position} controls={{ ...controls, active: !position.outcome }} />
  {/snippet}
  {#snippet board()}
    <Board
      position={shown.position}
      looks={round.seats}
      ended={shown.result !== null}
      {numbers}
      {controls}
    />
  {/snippet}
  {#snippet bottom()}
    {#if isOn('engine')}
      <BestLines analysis={now} onpreview={(line) => explorer.previewLine(line)} onadd={addLine} />
    {/if}
    <Toolbar tight commands={[...steps, ...commands]} />
    <MoveTree {rows} intro={now.intro} show={(path) => explorer.goTo(path)} bind:this={tree} />
    {@render children?.()}
    {#if isOn('threats')}
      <p class="threat" aria-live="polite">
        {position.outcome ? '' : spoken(threat?.text ?? 'Looking for threats…', round)}
      </p>
    {/if}
    <Toolbar label="Engine and board" tight commands={switches} />
    <Toolbar label="From this position" tight commands={[...actions, ...ways]} />
  {/snippet}
</BoardLayout>

{#if app.dialog === 'play-from'}<PlayFromDialog />{/if}
{#if isSharing}
  <SharePosition
    {position}
    {study}
    comment={now.comment}
    isNumbered={isOn('numbers')}
    onclose={() => (isSharing = false)}
  />
{/if}

<style>
  .threat {
    min-height: 2.5rem;
    align-content: center;
    padding: 0.125rem var(--s3);
    border-radius: var(--round);
    background: var(--well);
    font-size: var(--text-s);
    font-weight: 600;
    line-height: 1.25;
  }
</style>
