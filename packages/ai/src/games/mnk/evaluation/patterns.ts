import { FIVE, FOUR, OPEN_FOUR, OPEN_THREE, SHAPES, TWO } from './shapes.js';

/**
 * A pattern is one seat's four shapes on a square, four bits each:   / | \ | down | across
 * Its threat is the most that a mark there would do.
 */
export const NO_THREAT = 0;
/** The square shares a live run with a mark. */
const LINKS = 1;
export const MAKES_THREE = 2;
export const MAKES_FOUR = 3;
/** An open four or two fours: too many to block. */
export const MAKES_FORK = 4;
export const MAKES_FIVE = 5;

export const shapeIn = (pattern: number, direction: number): number =>
  (pattern >> (direction * 4)) & 15;

/** Each list has a number for each of the {@link KINDS}. */
export interface Weights {
  /** The worth of an empty square to the seat to move, and to the seat that waits, in grains. */
  readonly mover: readonly number[];
  readonly waiter: readonly number[];
  /** The merit of a move by what it makes, and by what it takes from the opponent. */
  readonly attack: readonly number[];
  readonly defence: readonly number[];
  /** The worth of the move itself. */
  readonly tempo: number;
}

export const PATTERNS = 1 << 16;

function listKinds(): number[][] {
  const kinds: number[][] = [];
  for (let a = 0; a < SHAPES; a++) {
    for (let b = 0; b <= a; b++) {
      for (let c = 0; c <= b; c++) for (let d = 0; d <= c; d++) kinds.push([a, b, c, d]);
    }
  }
  return kinds;
}

/** Directions are alike, so a pattern's kind is its shapes in falling order. */
export const KINDS: readonly (readonly number[])[] = listKinds();

/** For each pattern, the index of its kind. */
export function kindsByPattern(): Int16Array {
  const kinds = new Int16Array(PATTERNS);
  KINDS.forEach(([a, b, c, d], kind) => {
    for (let first = 0; first < 16; first += 4) {
      for (let second = 0; second < 16; second += 4) {
        for (let third = 0; third < 16; third += 4) {
          if (first === second || first === third || second === third) continue;
          const fourth = 24 - first - second - third;
          kinds[(a! << first) | (b! << second) | (c! << third) | (d! << fourth)] = kind;
        }
      }
    }
  });
  return kinds;
}

function threatOf(shape: number): number {
  if (shape === FIVE) return MAKES_FIVE;
  if (shape === OPEN_FOUR) return MAKES_FORK;
  if (shape === FOUR) return MAKES_FOUR;
  if (shape >= OPEN_THREE) return MAKES_THREE;
  return shape >= TWO ? LINKS : NO_THREAT;
}

function listThreats(): Uint8Array {
  const threats = new Uint8Array(PATTERNS);
  for (let shape = 0; shape < SHAPES; shape++) threats[shape] = threatOf(shape);
  for (let pattern = 16; pattern < PATTERNS; pattern++) {
    const one = threats[pattern & 15]!;
    const rest = threats[pattern >> 4]!;
    threats[pattern] = one === MAKES_FOUR && rest === one ? MAKES_FORK : Math.max(one, rest);
  }
  return threats;
}

/** A seat's threats are counted in one word, ten bits each:   fives | forks | single fours */
const COUNTED = [0, 0, 0, 1, 1 << 10, 1 << 20];

export const THREATS = 0;
export const MOVER = 1;
export const WAITER = 2;
export const TERMS = 3;

/** What each pattern threatens and is worth. */
export class Patterns {
  readonly threats = listThreats();
  /** For each pattern, what it adds to the sums of a board: its count of threats, and its worths. */
  readonly terms = new Int32Array(PATTERNS * TERMS);
  readonly attack = new Int16Array(PATTERNS);
  readonly defence = new Int16Array(PATTERNS);
  readonly tempo: number;

  /** `restrict` may lower the threats and kinds of the patterns that a rule forbids. */
  constructor(weights: Weights, restrict?: (threats: Uint8Array, kinds: Int16Array) => void) {
    const { mover, waiter, attack, defence, tempo } = weights;
    const kinds = kindsByPattern();
    restrict?.(this.threats, kinds);
    for (let pattern = 0; pattern < PATTERNS; pattern++) {
      const kind = kinds[pattern]!;
      this.terms[pattern * TERMS + THREATS] = COUNTED[this.threats[pattern]!]!;
      this.terms[pattern * TERMS + MOVER] = mover[kind]!;
      this.terms[pattern * TERMS + WAITER] = waiter[kind]!;
      this.attack[pattern] = attack[kind]!;
      this.defence[pattern] = defence[kind]!;
    }
    this.tempo = tempo;
  }
}
