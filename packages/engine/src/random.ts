import { requireInteger } from './errors.js';

/** A source of numbers from 0 up to but not including 1, like `Math.random`. */
export type Random = () => number;

const TWO_TO_32 = 2 ** 32;
const WARM_UP_ROUNDS = 15;

/** The same numbers for the same seed on every machine. The algorithm is Doty-Humphrey's SFC32. */
export function seededRandom(seed: number): Random {
  requireInteger('the seed', seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  // In a typed array the 32-bit words stay unboxed; as closure variables they would not.
  const words = Int32Array.of(0, seed, Math.floor(seed / TWO_TO_32), 1);
  const random = (): number => {
    const b = words[1]!;
    const c = words[2]!;
    const sum = (words[0]! + b + words[3]!++) | 0;
    words[0] = b ^ (b >>> 9);
    words[1] = c + (c << 3);
    words[2] = ((c << 21) | (c >>> 11)) + sum;
    return (sum >>> 0) / TWO_TO_32;
  };
  for (let round = 0; round < WARM_UP_ROUNDS; round++) random();
  return random;
}

/** A seed for `seededRandom`, where the user gave none. */
export const drawSeed = (random: Random = Math.random): number => Math.floor(random() * TWO_TO_32);

/** A whole number from 0 to `count - 1`. */
export const randomBelow = (random: Random, count: number): number => (random() * count) | 0;

/** One item of a list that is not empty. */
export const pick = <Item>(random: Random, items: readonly Item[]): Item =>
  items[randomBelow(random, items.length)]!;

/** A copy of a list in random order. */
export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = randomBelow(random, last + 1);
    [result[last], result[other]] = [result[other]!, result[last]!];
  }
  return result;
}

/** A seed for one part of a seeded whole, such as move 7 of round 2, unrelated to its siblings. */
export const deriveSeed = (seed: number, ...path: readonly number[]): number =>
  path.reduce((parent, step) => {
    const mixed = Math.floor(seededRandom(parent)() * TWO_TO_32);
    return Math.floor(seededRandom(mixed + step * TWO_TO_32)() * TWO_TO_32);
  }, seed);
