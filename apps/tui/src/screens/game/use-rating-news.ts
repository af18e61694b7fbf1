import type { MatchState, MatchStore } from '@inarow/session';
import { ratingNews } from '@inarow/session/progress';
import { useCallback } from 'react';
import { useLookup } from '../../ui/use-lookup.js';

/** What the round on show did to the user's rating, once it is over. */
export function useRatingNews({ round, online }: MatchState): string {
  const finished = round.result === null || online ? null : round;
  const look = useCallback(
    async (store: MatchStore) => (finished ? ratingNews(store, finished) : undefined),
    [finished],
  );
  return useLookup(look) ?? '';
}
