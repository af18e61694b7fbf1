// How an online match stands, and what both modes of the terminal say about that.
import { isOpen, offerIn, type MatchState } from '@inarow/session';
import { isLoopback } from '@inarow/session/online';
import { gameFlagsFor } from '../cli/game-flags.js';
import { quoted } from '../cli/shell.js';

/** Whether the server has confirmed that the match, or its one game, is over. */
export const isFinished = ({ phase, online }: MatchState): boolean =>
  phase !== 'waiting' && phase !== 'playing' && !online!.goesOn && !online!.isPending;

/** Whether each turn has days, so that a player can have many such games at once. */
export const isSlow = ({ round }: MatchState): boolean => round.clock?.control.isPerTurn ?? false;

/** Whether the user is in an online round that cannot wait for them. */
export const isBusyIn = (state: MatchState): boolean =>
  !!state.online && state.phase === 'playing' && !state.watching && !isSlow(state);

/** Whether the user has a seat in a match in which being disconnected can lose a round. */
export const needsPresence = (state: MatchState): boolean =>
  state.online!.player !== null && !isFinished(state) && !isSlow(state);

/** Whether a draw, a takeback or a rematch is on offer. */
export const hasOffer = ({ offers }: MatchState): boolean => !offerIn(offers, 'decline').hidden;

/** Whether the others wait for the user's answer to an offer. */
export const isAsked = (state: MatchState): boolean =>
  hasOffer(state) &&
  (['draw', 'undo', 'next'] as const).some(
    (id) => offerIn(state.offers, id).primary && isOpen(state.offers, id),
  );

/** Whether a round in which the user plays has begun between two states. */
export const hasJustBegun = (before: MatchState, { watching, round, phase }: MatchState): boolean =>
  !watching && phase === 'playing' && (before.phase === 'waiting' || round.id !== before.round.id);

/** Whether what has happened between two states is worth the bell. */
export const callsPlayer = (before: MatchState, state: MatchState): boolean =>
  hasJustBegun(before, state) || (state.acceptsMove && !before.acceptsMove);

/** What `join` and `watch` need to find a match again. Its server chose the link, so that may hold anything. */
export const matchArguments = ({ online, match }: MatchState): string =>
  quoted(online!.link) + gameFlagsFor([match.rounds[0]!.position.game.name]);

/** Who can use a link, or nothing if that is anyone who has it. */
export function reachText(link: string, isHosting: boolean): string {
  if (isLoopback(link)) return 'This link works only on this machine.';
  return isHosting ? 'This link works on your local network.' : '';
}

export const SERVER_STOPPED =
  'Your server has stopped. The game is kept, and waits until you are back.';

/** What to say on leaving a match that is not over. */
export function partingLines(state: MatchState, isHosting: boolean): string[] {
  const { online, round, phase } = state;
  const { player, isPending } = online!;
  if (isFinished(state) || (player === null && !isHosting)) return [];
  const clock = round.clock && phase === 'playing' ? ', and so does its clock' : '';
  return [
    ...(isPending ? ['Your last move may not have reached the server.'] : []),
    isHosting ? SERVER_STOPPED : `The game goes on at the server${clock}.`,
    `To come back: inarow ${player === null ? 'watch' : 'join'} ${matchArguments(state)}`,
  ];
}
