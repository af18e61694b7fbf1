import type { Layout } from '../boards/layout.js';
import { restrictToRenju } from './fouls.js';
import { Patterns } from './patterns.js';
import { WEIGHTS as FIVE } from './weights/five.js';
import { WEIGHTS as FOUR } from './weights/four.js';

let five: Patterns | undefined;
let four: Patterns | undefined;
let renju: Patterns | undefined;

/**
 * Black's patterns, then White's. Shapes count down from k, so the weights of five in a row also
 * serve for more, and four's for three.
 */
export function patternsFor({ rule, k }: Layout): [Patterns, Patterns] {
  const free = k >= 5 ? (five ??= new Patterns(FIVE)) : (four ??= new Patterns(FOUR));
  return [rule === 'renju' ? (renju ??= new Patterns(FIVE, restrictToRenju)) : free, free];
}
