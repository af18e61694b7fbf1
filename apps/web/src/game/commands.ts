import type { Match, MatchOfferId, Offer } from '@inarow/session';
import { reviewAddress } from '../route.js';
import type { IconName } from '../ui/icons.js';

/** A button: one of the session's offers, or one that only leads to another view. */
export interface Command extends Partial<Omit<Offer, 'label'>> {
  readonly label: string;
  /** The part of the label that is shown where room is short. */
  readonly short?: string | undefined;
  readonly icon: IconName;
  /** It may resolve to a `Result`, whose refusal is then shown. */
  readonly run: () => unknown;
}

/** How an app shows and carries out an offer. */
export type Button = Pick<Command, 'icon' | 'run' | 'short'>;

/** The buttons for the offers that are not hidden. */
export const commandsOf = <Id extends string>(
  offers: readonly Offer<Id>[],
  button: ((id: Id) => Button) | Record<Id, Button>,
): Command[] =>
  offers
    .filter(({ hidden }) => !hidden)
    .map((offer) => ({
      ...offer,
      ...(typeof button === 'function' ? button(offer.id) : button[offer.id]),
    }));

export const MATCH_ICONS: Readonly<Record<MatchOfferId, IconName>> = {
  ...{ undo: 'undo', redo: 'redo', restart: 'restart', resign: 'resign', draw: 'draw' },
  ...{ pause: 'pause', step: 'step', slower: 'slower', faster: 'speed', retry: 'restart' },
  ...{ players: 'options', review: 'review', next: 'play' },
  ...{ join: 'play', abort: 'abort', claim: 'trophy', decline: 'close' },
};

/** Opens the review of a match's last round, or of another, counted from 1. */
export function openReview(match: Match, round?: number): void {
  location.hash = reviewAddress(match, round);
}
