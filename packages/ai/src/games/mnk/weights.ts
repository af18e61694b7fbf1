import { Patterns } from './patterns.js';
import { WEIGHTS as FIVE } from './weights/five.js';
import { WEIGHTS as OTHER } from './weights/other.js';

let five: Patterns | undefined;
let other: Patterns | undefined;

/** Five in a row has weights of its own, and every other k shares a second set. */
export const patternsFor = (k: number): Patterns =>
  k === 5 ? (five ??= new Patterns(FIVE)) : (other ??= new Patterns(OTHER));
