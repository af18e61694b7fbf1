import type { RatedMove } from '@inarow/ai';
import { ratingSign, ratingText } from './words.js';

/** A legal move, rated for the seat to move. */
export interface Rating extends RatedMove {
  /** `wins in 3`, `draws`, `loses in 2` or `54%`. */
  readonly text: string;
  /** At most three characters: `W3`, `D`, `L2` or `54`. */
  readonly sign: string;
  /** How it compares with the best move, for a colour. */
  readonly grade: 'best' | 'good' | 'poor' | 'bad';
}

/** A move that loses this much of the expected score gets this grade. */
const GRADES = [
  [0.15, 'bad'],
  [0.05, 'poor'],
] as const;

/** More numbers than this bury the board when a line is previewed. A forced win is kept to its end. */
const LONGEST_LINE = 10;

export function ratingOf(rated: RatedMove, best: RatedMove): Rating {
  const [text, loss] = [ratingText(rated), best.chance - rated.chance];
  const isBest = rated === best || (rated.value !== null && text === ratingText(best));
  const grade = GRADES.find(([least]) => loss >= least)?.[1] ?? (isBest ? 'best' : 'good');
  const line = rated.value === 'win' ? rated.line : rated.line.slice(0, LONGEST_LINE);
  return { ...rated, line, text, sign: ratingSign(rated), grade };
}
