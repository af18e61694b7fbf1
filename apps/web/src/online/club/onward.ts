import type { MatchState } from '@inarow/session';
import type { Command } from '../../game/commands.js';
import { matchAddress } from '../../route.js';
import { goToMatch, idIn } from './addresses.js';
import type { Membership } from './membership.svelte.js';

/** The ways from an online game to its tournament, to a new opponent, or to a game that waits. */
export function onwardFrom(state: MatchState, { matches, seeker }: Membership): Command[] {
  const { link, player, tournament, sought, isPending } = state.online!;
  const isOver = state.phase !== 'playing';
  const commands: Command[] = [];
  if (tournament && (isOver || player === null)) {
    const run = (): unknown => (location.hash = matchAddress(tournament));
    commands.push({ label: 'Back to the table', icon: 'trophy', primary: true, run });
  }
  if (player === null || isPending) return commands;
  if (sought && isOver) {
    const run = (): void => {
      seeker.start(sought);
      location.hash = '#/lobby';
    };
    commands.push({ label: 'New opponent', icon: 'online', run });
  }
  const isSlow = state.round.clock?.control.isPerTurn ?? false;
  const next = matches.find(({ id, waitsFor }) => waitsFor === 'your-move' && id !== idIn(link));
  if (next && isSlow && !state.acceptsMove) {
    commands.push({ label: 'Next game', icon: 'step', run: () => goToMatch(next.id) });
  }
  return commands;
}
