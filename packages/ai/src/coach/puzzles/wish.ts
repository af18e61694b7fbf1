import type { Random } from '@inarow/engine';
import { pick } from '@inarow/engine/internal';
import type { Motif } from '../motifs.js';
import type { Candidate } from './puzzle.js';

/** The puzzle to look for. Its motif is a must, and the rest are aims, of which length comes first. */
export interface Wish {
  readonly motif: Motif;
  readonly turns?: number | undefined;
  readonly rating?: number | undefined;
}

/** A rating that is this near to the one wanted is as good as any. */
const NEAR = 100;
/** More than any two ratings differ by. */
const PER_TURN = 10_000;
/** Where few puzzles have a rating, the choice widens to this many, so that they do not soon repeat. */
const FEWEST_CHOICES = 12;

/** How far a puzzle is from the wish: 0 if it fulfils it, and `Infinity` if it lacks the motif. */
export function distance({ motif, turns, rating }: Wish, candidate: Candidate): number {
  if (!candidate.motifs.includes(motif)) return Infinity;
  const byTurns = turns === undefined ? 0 : Math.abs(candidate.turns - turns);
  const byRating = rating === undefined ? 0 : Math.abs(candidate.rating - rating);
  return byTurns * PER_TURN + Math.max(0, byRating - NEAR);
}

/** One of the puzzles that come nearest to the wish. */
export function drawFrom(
  bank: readonly Candidate[],
  wish: Wish,
  random: Random,
): Candidate | undefined {
  const ranked = bank
    .map((candidate) => ({ candidate, away: distance(wish, candidate) }))
    .filter(({ away }) => away < Infinity)
    .sort((a, b) => a.away - b.away);
  const turnsOff = (away: number): number => Math.floor(away / PER_TURN);
  const alike = ranked.filter(({ away }) => turnsOff(away) === turnsOff(ranked[0]!.away));
  const furthest = alike.slice(0, FEWEST_CHOICES).at(-1)?.away;
  if (furthest === undefined) return undefined;
  const nearest = alike.filter(({ away }) => away <= furthest);
  return pick(random, nearest).candidate;
}
