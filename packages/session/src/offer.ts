/**
 * One thing that the user might do on a screen. The session decides what is open and what it is
 * called. An app only chooses a key or an icon for it.
 */
export interface Offer<Id extends string = string> {
  readonly id: Id;
  readonly label: string;
  /** Why it cannot be done now, or null if it can. */
  readonly refusal: string | null;
  /** What to ask before doing it, because it destroys a game, a result or a streak. */
  readonly question: string | null;
  /** Whether it makes no sense at this stage, so that a toolbar leaves it out. */
  readonly hidden: boolean;
  /** Whether it is the usual thing to do next. */
  readonly primary: boolean;
  /** For a switch, whether it is on. */
  readonly pressed?: boolean;
}

/** An offer that is open and asks no question, unless `details` says otherwise. */
export const offer = <Id extends string>(
  id: Id,
  label: string,
  details: Partial<Omit<Offer, 'id' | 'label'>> = {},
): Offer<Id> => ({
  ...{ id, label, refusal: null, question: null, hidden: false, primary: false },
  ...details,
});

/** The refusal for an offer that is open only while `holds` is true. */
export const unless = (holds: boolean, refusal: string): string | null => (holds ? null : refusal);

/** A list of offers always holds each of its ids. */
export const offerIn = <Item extends Offer>(offers: readonly Item[], id: Item['id']): Item =>
  offers.find((each) => each.id === id)!;

export const isOpen = <Item extends Offer>(offers: readonly Item[], id: Item['id']): boolean =>
  offerIn(offers, id).refusal === null;
