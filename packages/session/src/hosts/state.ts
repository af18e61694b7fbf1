import { offersFor, type MatchOffer } from './offers.js';
import { situationOf, type Situation, type StoredState } from './situation.js';

/** Everything that a game screen shows. A new object after every change. */
export interface MatchState extends Situation {
  /** Everything that can be done besides a move, in the order of a toolbar. */
  readonly offers: readonly MatchOffer[];
}

export function stateOf(stored: StoredState, listOffers = offersFor): MatchState {
  const situation = situationOf(stored);
  let offers: MatchOffer[] | undefined;
  return {
    ...situation,
    // Worked out on first use, since a match between bots in plain mode never asks for them.
    get offers() {
      return (offers ??= listOffers(situation));
    },
  };
}
