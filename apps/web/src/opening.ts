// Which match an address stands for.
import {
  covers,
  currentRound,
  hasBegun,
  newMatch,
  readMatches,
  traceOf,
  writeMatch,
  type LocalHostOptions,
  type Match,
  type MatchState,
  type MatchStore,
  type Round,
} from '@inarow/session';
import type { GameNote } from './platform/address.js';

/** A match to show, and how to host it. */
export interface Opening extends Pick<LocalHostOptions, 'isVisit' | 'paused'> {
  readonly match: Match;
}

export const noteOf = ({ match, isStored }: MatchState, paused: boolean): GameNote => ({
  match: match.id,
  record: isStored ? undefined : writeMatch(match),
  paused,
});

/** Null if the match has been deleted since. */
export async function openNoted(store: MatchStore, note: GameNote): Promise<Opening | null> {
  const stored = await store.load(note.match);
  const read = note.record === undefined ? null : readMatches(note.record, store.environment);
  const noted = read?.ok ? read.value[0]! : null;
  if (stored && (!noted || covers(stored, noted))) return { match: stored, paused: note.paused };
  return noted && { match: noted, isVisit: true, paused: note.paused };
}

/** A link to the position of one of the user's recent games is that game, with its players. */
export async function openLinked(store: MatchStore, linked: Round): Promise<Opening> {
  const isSame = (round: Round): boolean =>
    round.position.game.spec === linked.position.game.spec && traceOf(round) === traceOf(linked);
  const recent = hasBegun(linked) ? await store.recent() : [];
  const own = recent.find((match) => isSame(currentRound(match)));
  return own ? { match: own } : { match: newMatch(linked, store.environment), isVisit: true };
}
