import { Patterns } from './patterns.js';
import { WEIGHTS as FIVE } from './weights/five.js';
import { WEIGHTS as FOUR } from './weights/four.js';

let five: Patterns | undefined;
let four: Patterns | undefined;

/** Shapes count down from k, so the weights of five in a row also serve for more, and four's for three. */
export const patternsFor = (k: number): Patterns =>
  k >= 5 ? (five ??= new Patterns(FIVE)) : (four ??= new Patterns(FOUR));
