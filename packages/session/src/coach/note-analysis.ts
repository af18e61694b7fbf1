import { currentRound, withCurrentRound } from '../match/match.js';
import { isComputer } from '../match/players.js';
import { assisted, isWatched, type Round } from '../match/round.js';
import type { Home } from './kept-review.js';

/** Analysing a stored round that is still in play against a bot is help, as it is on its own board. */
export async function noteAnalysis(round: Round, { store, matchId }: Home): Promise<void> {
  if (round.result !== null || isWatched(round) || !round.seats.some(isComputer)) return;
  // The game may have gone on since it was shown.
  const match = await store.load(matchId);
  const stored = match && currentRound(match);
  if (stored?.id !== round.id || stored.result !== null) return;
  await store.add(withCurrentRound(match!, assisted(stored, 'analysis')));
}
