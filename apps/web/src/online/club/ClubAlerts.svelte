<!-- @component What the club has to tell or ask the user, whatever page they are on. -->
<script lang="ts">
  import { membersText, termsText } from '@inarow/session/club';
  import { untrack } from 'svelte';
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

  const sought = $derived(view === 'lobby' ? null : seeker.terms);
  showWhile(
    app.notices,
    () =>
      sought && {
        kind: 'news',
        text: `Looking for an opponent: ${termsText(sought)}.`,
        action: { label: 'Stop looking', run: seeker.stop },
      },
  );

  const challenges = $derived(membership.matches.filter((each) => each.waitsFor === 'your-answer'));
  const isListed = $derived(view === 'home' || view === 'lobby' || view === 'match');
  const challengeId = $derived(
    isListed || isBusy ? undefined : challenges.find(({ id }) => !isRunning(app, id))?.id,
  );
  showWhile(app.notices, () => {
    if (!challengeId) return null;
    const challenge = untrack(() => challenges.find(({ id }) => id === challengeId)!);
    const text = `${membersText(challenge.opponents)} challenges you: ${termsText(challenge)}.`;
    return { kind: 'news', text, action: { label: 'Answer', run: () => goToMatch(challenge.id) } };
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
      if (isRunning(app, due.id) || view === 'match') return;
      const isExpected = view === 'tournament' || !!app.game?.state.online?.tournament;
      callTo(app, due.id, 'Your tournament game has begun.', isExpected);
    });
  });

  const wake = (): void => membership.club?.wake();
</script>

<svelte:window ononline={wake} onpopstate={door.giveUp} />
<svelte:document onvisibilitychange={wake} />

{#if door.asking}<CodeDialog failure={door.asking.failure} />{/if}
