// In a backup, a round carries its kept review in the tags `KeptReview1`, `KeptReview2` and so on.
import { jsonOfReview, keepReview, loadReview, reviewIn } from '../coach/kept-review.js';
import type { Match } from '../match/match.js';
import type { Round } from '../match/round.js';
import { jsonTags, splitJsonTags } from './json-tags.js';
import type { MatchStore } from './match-store.js';
import { parseJson } from './settings.js';

const TAG = 'KeptReview';
/** In characters. A review can be made again, so reviews must never make a backup too large to import. */
const ROOM = 4_000_000;

/** The tags for each round of a match, by the match's id. */
export type ReviewTags = ReadonlyMap<string, readonly Record<string, string>[]>;

/** The reviews of the newest matches, as many as there is room for. */
export async function reviewTags(store: MatchStore, room = ROOM): Promise<ReviewTags> {
  const reviewed = await store.reviews.matchIds();
  const found = new Map<string, Record<string, string>[]>();
  for (const matchId of (await store.ids()).filter((id) => reviewed.has(id))) {
    const tags: Record<string, string>[] = [];
    found.set(matchId, tags);
    for (const round of (await store.load(matchId))?.rounds ?? []) {
      const kept = await loadReview(round, { store, matchId });
      const own = kept ? jsonTags(TAG, jsonOfReview(round, kept)) : {};
      room -= Object.values(own).join('').length;
      if (room < 0) return found;
      tags.push(own);
    }
  }
  return found;
}

export function withReviews(match: Match, tags: ReviewTags): Match {
  const rounds = splitReviews(match).match.rounds.map((round, at) => ({
    ...round,
    otherTags: { ...round.otherTags, ...tags.get(match.id)?.[at] },
  }));
  return { ...match, rounds };
}

/** A round of a file, and the text of the review that came with it. */
export interface CarriedReview {
  readonly round: Round;
  readonly json: string;
}

export function splitReviews(match: Match): { match: Match; reviews: CarriedReview[] } {
  const parts = match.rounds.map((round) => splitJsonTags(TAG, round));
  return {
    match: { ...match, rounds: parts.map(({ round }) => round) },
    reviews: parts.filter(({ json }) => json !== ''),
  };
}

/** Keeps the reviews that fit their rounds, unless the stored match has deeper ones. */
export async function restoreReviews(
  store: MatchStore,
  matchId: string,
  reviews: readonly CarriedReview[],
): Promise<void> {
  for (const { round, json } of reviews) {
    const kept = reviewIn(parseJson(json), round);
    if (kept) await keepReview(round, kept, { store, matchId });
  }
}
