<!-- @component What the club has to tell or ask the user, whatever page they are on. -->
<script lang="ts">
  import { membersText, termsText } from '@inarow/session/club';
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { useApp } from '../../app.svelte.js';
  import { door } from '../door.svelte.js';
  import { showWhile } from '../show-while.svelte.js';
  import { goToMatch } from './addresses.js';
  import { callTo, isAgainstClock, isRunning } from './calling.js';
  import CodeDialog from './CodeDialog.svelte';
  import { membershipOf } from './membership.svelte.js';

  const app = useApp();
  const membership = membershipOf(app);
  const { seeker } = membership;

  const view = $derived(app.route?.page === 'club' ? app.route.view : app.route?.page);
  const isBusy = $derived(isAgainstClock(app));
  const seat = $derived(app.game?.state.online?.player);

  $effect(() => {
    void [app.revision, seat];
    untrack(() => void membership.refresh());
  });

  // One game against the clock is enough.
  $effect(() => {
    if (isBusy) untrack(seeker.stop);
  });

  const isSeekHidden = $derived(seeker.terms !== null && view !== 'lobby');
  const stop = { label: 'Stop', run: seeker.stop };
  showWhile(app.notices, () =>
    isSeekHidden ? { kind: 'news', text: 'Looking for an opponent…', action: stop } : null,
  );

  /** The challenges that the user has been told of, or has seen in a list. */
  const seen = new SvelteSet<string>();
  const unseen = $derived(
    membership.matches.find(({ id, waitsFor }) => waitsFor === 'your-answer' && !seen.has(id)),
  );
  const unseenId = $derived(unseen?.id);
  const challengeText = $derived(
    unseen && `${membersText(unseen.opponents)} challenges you: ${termsText(unseen)}.`,
  );
  const showsList = $derived(view === 'home' || view === 'lobby' || view === 'match');
  showWhile(app.notices, () => {
    const id = unseenId;
    if (!id || showsList || view === 'game') return null;
    const action = { label: 'Answer', run: () => goToMatch(id) };
    return { kind: 'news', text: challengeText!, action };
  });
  // A message that stayed would take room from the board.
  $effect(() => {
    const id = unseenId;
    if (!id || !(showsList || (view === 'game' && !isBusy))) return;
    untrack(() => {
      if (!showsList && !isRunning(app, id)) app.notices.news(`${challengeText} See the lobby.`);
      seen.add(id);
    });
  });

  /** An entrant is called to each game once, so that they can still leave it. */
  let calledTo: string[] = [];
  $effect(() => {
    const due = membership.matches.find(
      ({ id, tournament, hoursLeft }) => tournament && hoursLeft === null && !calledTo.includes(id),
    );
    if (!due) return;
    calledTo = [...calledTo, due.id];
    untrack(() => {
      if (isRunning(app, due.id)) return;
      const isExpected =
        view === 'tournament' || view === 'match' || !!app.game?.state.online?.tournament;
      callTo(app, due.id, 'Your tournament game has begun.', isExpected);
    });
  });

  // An invitation may be taken up after its maker has gone on to another game, and a clock then runs.
  let invitations: string[] = [];
  let takenUp = $state<string | null>(null);
  $effect(() => {
    const { matches } = membership;
    const begun = matches.find(
      ({ id, waitsFor }) => invitations.includes(id) && waitsFor !== 'players',
    );
    invitations = matches.filter(({ waitsFor }) => waitsFor === 'players').map(({ id }) => id);
    if (begun && begun.hoursLeft === null) takenUp = begun.id;
    if (takenUp && (isRunning(app, takenUp) || !matches.some(({ id }) => id === takenUp))) {
      takenUp = null;
    }
  });
  showWhile(app.notices, () => {
    const id = takenUp;
    if (!id) return null;
    const action = { label: 'Go to that game', run: () => goToMatch(id) };
    return { kind: 'news', text: 'Your invitation was accepted.', action };
  });

  // A clock runs on in a game that the user has left for another.
  const dueId = $derived(
    membership.matches.find(
      ({ id, waitsFor, clock, hoursLeft }) =>
        waitsFor === 'your-move' && clock && hoursLeft === null && !isRunning(app, id),
    )?.id,
  );
  showWhile(app.notices, () => {
    const id = dueId;
    if (!id || id === takenUp || showsList || view === 'tournament') return null;
    const action = { label: 'Go to that game', run: () => goToMatch(id) };
    return { kind: 'news', text: 'It is your turn in an online game.', action };
  });

  const wake = (): void => membership.club?.wake();
</script>

<svelte:window ononline={wake} onpopstate={door.giveUp} />
<svelte:document onvisibilitychange={wake} />

{#if door.asking}<CodeDialog failure={door.asking.failure} />{/if}
