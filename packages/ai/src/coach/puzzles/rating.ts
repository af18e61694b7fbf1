// A puzzle's rating adds up what makes it hard. The points are estimates, not fitted to people.
import type { Position } from '@inarow/engine';
import { createBot } from '../../create-bot.js';
import { MOST_EXACT_TURNS, type PuzzleKit } from './kit.js';
import type { Finding } from './puzzle.js';

const EASIEST = 400;
/** For each turn after the first. Those after the fifth count half. */
const PER_TURN = 220;
/** A win by fours is easier to follow, since each reply is forced. */
const PER_FOUR = 140;
/** A defence has to find the opponent's win first. */
const DEFENCE = 100;
/** For each doubling of the legal moves for each solution, up to 16 of them. */
const CHOICE = { each: 30, most: 4 };
/** For a solution that makes no threat, or takes nothing. */
const QUIET = 150;
/** For each wrong move that does. */
const TEMPTING = { each: 30, most: 5 };
/** For each level that plays a wrong move. */
const MISSED = 100;
const SOLVERS = ['easy', 'medium', 'hard'];
/** What the features other than length usually add. */
const USUAL = 300;

/** The length of a usual puzzle with that rating. */
export const turnsFor = (rating: number): number =>
  Math.max(1, 1 + Math.round((rating - EASIEST - USUAL) / PER_TURN));

export async function ratingOf(
  kit: PuzzleKit,
  position: Position,
  { turns, solutions, motifs }: Finding,
): Promise<number> {
  const { legalMoves } = position;
  const forcing = kit.forcingMoves?.(position);
  const steps = turns - 1 - Math.max(0, turns - MOST_EXACT_TURNS) / 2;
  let rating = EASIEST + steps * (motifs.includes('fours') ? PER_FOUR : PER_TURN);
  const doublings = 31 - Math.clz32(legalMoves.length / solutions.length);
  rating += CHOICE.each * Math.min(CHOICE.most, doublings);
  if (motifs.includes('defence')) rating += DEFENCE;
  else if (turns > 1 && forcing?.every((move) => !solutions.includes(move))) rating += QUIET;
  const tempting = forcing?.filter((move) => !solutions.includes(move)) ?? [];
  rating += TEMPTING.each * Math.min(TEMPTING.most, tempting.length);
  for (const level of SOLVERS) {
    const move = await createBot(level, { seed: 1 }).chooseMove({ position });
    if (!solutions.includes(move)) rating += MISSED;
  }
  return Math.round(rating / 10) * 10;
}
