import { currentRound } from '../match/match.js';
import { writeTimeControl } from '../match/time-control.js';
import type { Round } from '../match/round.js';
import type { Terms, Wish } from './club-protocol.js';
import { matchOfInvitation } from './invitation.js';
import type { OnlineMatch } from './online-match.js';
import { granted, type Reply } from './reply.js';

/** Only the rules of the match that is made are looked at. */
const ANY_TIME = { now: () => 0, random: () => 0 };

const termsIn = ({ position, clock }: Round, rated: boolean): Terms => ({
  game: position.game.spec,
  clock: clock && writeTimeControl(clock.control),
  rated,
});

export const termsOf = ({ match, ratings }: OnlineMatch): Terms =>
  termsIn(currentRound(match), ratings !== null);

/** A wish in its one written form, so that two which mean the same are equal. */
export function readTerms({ game, clock, rated }: Wish): Reply<Terms & { seats: number }> {
  const made = matchOfInvitation({ game, clock, rated }, ANY_TIME);
  if (!made.ok) return made;
  const round = currentRound(made.value.match);
  return granted({ ...termsIn(round, rated ?? false), seats: round.seats.length });
}
