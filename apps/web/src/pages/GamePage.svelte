<script lang="ts">
  import type { Position } from '@inarow/engine';
  import { historyOf } from '@inarow/engine/internal';
  import {
    gameTitle,
    movedTo,
    moveText,
    isComputer,
    isHere,
    isOpen,
    ladderOf,
    offerIn,
    playMove,
    playOnFrom,
    playOnOffer,
    rungOf,
    takeOffer,
    type MatchOfferId,
  } from '@inarow/session';
  import { onMount, type Snippet } from 'svelte';
  import { useApp, type RunningGame } from '../app.svelte.js';
  import Board from '../boards/Board.svelte';
  import { DIALOGS, STUDY } from '../chunks.js';
  import Legend from '../coach/Legend.svelte';
  import { spoken } from '../coach/voice.js';
  import Choices from '../game/Choices.svelte';
  import { commandsOf, MATCH_ICONS, openReview, type Command } from '../game/commands.js';
  import { factsOf } from '../game/facts.js';
  import Heading from '../game/Heading.svelte';
  import MoveList from '../game/MoveList.svelte';
  import { narrate } from '../game/narration.js';
  import Players from '../game/Players.svelte';
  import { Remark } from '../game/remark.svelte.js';
  import Status from '../game/Status.svelte';
  import BoardLayout from '../game/BoardLayout.svelte';
  import Toolbar from '../game/Toolbar.svelte';
  import { undoKeyOf } from '../game/undo-keys.js';
  import RatingNews from '../progress/RatingNews.svelte';
  import { editorAddress } from '../route.js';
  import { sentence } from '../sentence.js';
  import Lazy from '../ui/Lazy.svelte';
  import Title from '../ui/Title.svelte';

  interface Props extends RunningGame {
    /** The link of an online match, for the Share dialog. */
    link?: Snippet;
    /** The commands that stand in the coach's place while it is off. */
    withoutCoach?: readonly Command[];
    /** The ways on to other games. */
    onward?: readonly Command[];
  }

  let { host, coach, state: now, link, withoutCoach = [], onward = [] }: Props = $props();
  const app = useApp();

  let dialog = $state<'share' | 'players' | null>(null);
  /** An earlier position that the user is looking at. */
  let viewed = $state.raw<Position | null>(null);
  /** Where the analysis began, while it is open. */
  let analysed = $state.raw<Position | null>(null);
  const remark = new Remark(() => (now.online ? onlineSubject : round));

  const history = $derived(historyOf(now.position));
  const isPast = $derived(viewed !== now.position && history.includes(viewed!));
  const round = $derived(isPast ? movedTo(now.round, viewed!) : now.round);
  const at = $derived(round.position.moves.length);
  const help = $derived($coach);
  const hint = $derived(isPast || remark.text ? null : help.hint);
  const title = $derived(gameTitle(round.position.game));

  const narration = $derived(
    narrate(now, {
      past: isPast ? round : null,
      remark,
      hint: hint && spoken(hint.text, round),
      threats: spoken(help.threatsText, round),
    }),
  );

  /** Each message from a server brings a new round, so a remark lasts until there is real news. */
  const onlineNews = $derived(`${round.id} ${at} ${now.phase} ${now.online?.text}`);
  const onlineSubject = $derived({ onlineNews });

  onMount(() =>
    host.subscribe(({ online, notice }, change) => {
      // A player must not miss a move, an offer or the result while they look at an earlier move.
      if (online && online.player !== null && (change !== 'status' || online.isUrgent))
        viewed = null;
      if (change === 'flag') viewed = null;
      if (online && notice && change !== 'start') remark.tell(notice);
    }),
  );

  $effect(() => {
    if (help.isOff && analysed) app.leaveLayer();
  });

  function matchButton(id: MatchOfferId): Pick<Command, 'icon' | 'run'> {
    const seen = now;
    const icon = id === 'pause' && seen.paused ? 'play' : MATCH_ICONS[id];
    return { icon, run: id === 'review' ? review : () => takeOffer(host, id, seen) };
  }

  const pastCommands = $derived<Command[]>([
    // An online round can be played on from its replay, once it is over.
    ...(now.online
      ? []
      : [{ ...playOnOffer(round.position, now.match), icon: 'play', run: playOn } as const]),
    { label: 'Back to the game', icon: 'last', primary: true, run: () => (viewed = null) },
  ]);
  const edit: Command = {
    label: 'Edit the position',
    short: 'Edit',
    icon: 'edit',
    run: () => app.goTo(editorAddress(round.position)),
  };
  /** The bot that the user has just finished a round against, in a game that has a ladder. */
  const rival = $derived(
    now.phase !== 'playing' &&
      !now.online &&
      round.seats.some(isHere) &&
      ladderOf(round.position.game)
      ? round.seats.find(isComputer)
      : undefined,
  );
  const matchCommands = $derived.by((): Command[] => {
    const offered = commandsOf(now.offers, matchButton);
    if (!rival || (now.phase === 'round-over' && now.match.wins !== null)) return offered;
    const next: Command = {
      label: 'Next at my level',
      icon: 'progress',
      run: () => app.startAtMyLevel(round.position.game.spec),
    };
    // After a game on the ladder it is the main way on, since the same rung is no longer even.
    if (rungOf(rival.spec) === null) return [...offered, { ...next, short: 'My level' }];
    const lesser = (command: Command): Command =>
      command.label === 'Play again' ? { ...command, short: 'Again' } : command;
    return [
      ...offered.map((command) => ({ ...lesser(command), primary: false })),
      { ...next, primary: true },
    ];
  });
  const commands = $derived<Command[]>([
    ...(isPast ? pastCommands : [...matchCommands, ...onward]),
    ...(round.position.setup !== null && at === 0 && !now.online ? [edit] : []),
    { label: 'Share', icon: 'share', run: () => open('share') },
  ]);

  const coachCommands = $derived(
    commandsOf(help.offers, {
      hint: {
        icon: 'hint',
        short: help.hint?.step === 'idea' || help.hint?.step === 'move' ? 'Show' : undefined,
        run: askHint,
      },
      threats: { icon: 'threats', run: switchThreats },
      analysis: { icon: 'analysis', run: analyse },
    }),
  );

  const controls = $derived({
    active: now.acceptsMove && !isPast,
    notes: isPast ? [] : help.marks,
    play,
    preview: remark.preview,
  });

  async function play(move: string): Promise<void> {
    if (isPast) {
      const ways = now.online ? 'Go back to the game' : 'Go back to the game, or play on from here';
      return remark.refuse(`This is an earlier move. ${ways}.`);
    }
    viewed = null;
    // Once the round is over, its result matters more than a refusal.
    if (now.phase !== 'playing') return;
    const { position } = now;
    const sent = playMove(host, move);
    const wasShown = now.online !== null && host.state.position !== position;
    const played = await sent;
    if (played.ok || !wasShown) remark.answer(played);
    else remark.refuse(`Your move ${move} was taken back. ${sentence(played.error.message)}`);
  }

  function playOn(): Promise<void> {
    return app.open({ match: playOnFrom(now.round, at, app.store.environment) });
  }

  /** The review has an address of its own, which needs the match to be stored. */
  async function review(): Promise<void> {
    openReview(now.isStored ? now.match : (await app.store.add(now.match)).match);
  }

  async function open(name: typeof dialog): Promise<void> {
    dialog = name;
    if (!(await app.load(DIALOGS, 'That dialog'))) dialog = null;
  }

  function askHint(): void {
    viewed = null;
    remark.clear();
    coach.hint();
  }

  function switchThreats(): void {
    app.preferences.showThreats(!help.showsThreats);
    coach.showThreats(app.preferences.showsThreats);
  }

  function analyse(): void {
    analysed = round.position;
    app.enterLayer(() => (analysed = null));
  }

  function shortcut(event: KeyboardEvent): void {
    const id = undoKeyOf(event);
    if (!id || dialog || app.dialog || app.asking || analysed) return;
    event.preventDefault();
    viewed = null;
    void app.perform({ ...offerIn(now.offers, id), ...matchButton(id) });
  }
</script>

<svelte:window onkeydown={shortcut} onpopstate={() => (dialog = null)} />
<Title text={title} />

{#if analysed}
  <Lazy code={STUDY}>
    {#snippet children({ GameAnalysis })}<GameAnalysis
        {coach}
        at={analysed!}
        onclose={app.leaveLayer}
      />{/snippet}
  </Lazy>
{:else}
  <!-- A match leaves room for the panel that announces its end. -->
  <BoardLayout below={now.match.wins === null ? undefined : 10.75} game={round.position.game}>
    {#snippet top()}
      <Heading {title} facts={factsOf(now.match)} online={now.online} />
      <Players
        {round}
        latest={now.round}
        online={now.online}
        wins={now.score.wins}
        thinking={now.thinking && !isPast}
        onchange={isOpen(now.offers, 'players') ? () => open('players') : undefined}
      />
    {/snippet}
    {#snippet message()}
      <!-- The result takes the place of the last move, which a screen reader must still hear. -->
      <p class="unseen" aria-live="polite">{round.position.outcome ? moveText(round) : ''}</p>
      <Status {...narration} match={isPast ? undefined : now.match}>
        <RatingNews round={rival && !isPast ? now.round : null} />
      </Status>
      {#if hint}<Legend marks={help.marks} {round} />{/if}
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
      <div class="beside">
        <MoveList
          round={now.round}
          {history}
          {at}
          show={(index) => (viewed = index === history.length - 1 ? null : history[index]!)}
        />
        {#if help.isOff}<Toolbar label="Options" slim commands={withoutCoach} />{:else}<Toolbar
            label="Coach"
            slim
            commands={coachCommands}
          />{/if}
      </div>
      <Toolbar {commands} />
    {/snippet}
  </BoardLayout>
{/if}

{#if dialog === 'share' && DIALOGS.module}
  <DIALOGS.module.ShareDialog match={now.match} {round} {link} onclose={() => (dialog = null)} />
{:else if dialog === 'players' && DIALOGS.module}
  <DIALOGS.module.PlayersDialog {host} onclose={() => (dialog = null)} />
{/if}

<style>
  .beside {
    display: flex;
    flex-wrap: wrap;
    gap: var(--s1);
    justify-content: center;
  }
  .beside > :global(:first-child) {
    flex-grow: 1;
  }
  .beside > :global(*) {
    max-width: 100%;
  }
  @media (min-aspect-ratio: 6/5) and (min-width: 28rem) {
    .beside {
      display: contents;
    }
  }
</style>
