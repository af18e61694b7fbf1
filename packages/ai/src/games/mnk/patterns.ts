import { FIVE, FOUR, OPEN_FOUR, OPEN_THREE, SHAPES, TWO } from './shapes.js';

/**
 * A pattern is one seat's four shapes on a square, four bits each:   / | \ | down | across
 * Its threat is the most that a mark there would do.
 */
export const NO_THREAT = 0;
/** The square shares a live run with a mark. */
export const LINKS = 1;
export const MAKES_THREE = 2;
export const MAKES_FOUR = 3;
/** An open four or two fours: too many to block. */
export const MAKES_FORK = 4;
export const MAKES_FIVE = 5;

export const shapeIn = (pattern: number, direction: number): number =>
  (pattern >> (direction * 4)) & 15;

/** Each list has a number for each pair of shapes, at {@link pairIndex}. */
export interface Weights {
  /** The worth of an empty square to the seat to move, and to the seat that waits. */
  readonly mover: readonly number[];
  readonly waiter: readonly number[];
  /** The merit of a move by what it makes, and by what it takes from the opponent. */
  readonly attack: readonly number[];
  readonly defence: readonly number[];
  /** The worth of the move itself. */
  readonly tempo: number;
}

export const PAIRS = (SHAPES * (SHAPES + 1)) / 2;

export const pairIndex = (a: number, b: number): number =>
  a > b ? (a * (a + 1)) / 2 + b : (b * (b + 1)) / 2 + a;

const PATTERNS = 1 << 16;

/** For each pattern, the sum of the weights of its six pairs of shapes. */
function sumsOf(weights: readonly number[]): Int16Array {
  const sums = new Int16Array(PATTERNS);
  const pairs = new Int16Array(256);
  for (let a = 0; a < SHAPES; a++) {
    for (let b = 0; b < SHAPES; b++) pairs[a * 16 + b] = weights[pairIndex(a, b)]!;
  }
  for (let a = 0; a < SHAPES; a++) {
    for (let b = 0; b < SHAPES; b++) {
      for (let c = 0; c < SHAPES; c++) {
        const three = pairs[a * 16 + b]! + pairs[a * 16 + c]! + pairs[b * 16 + c]!;
        const row = (a << 12) | (b << 8) | (c << 4);
        for (let d = 0; d < SHAPES; d++) {
          sums[row | d] = three + pairs[a * 16 + d]! + pairs[b * 16 + d]! + pairs[c * 16 + d]!;
        }
      }
    }
  }
  return sums;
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

/** What each pattern threatens and is worth. */
export class Patterns {
  readonly threats = listThreats();
  readonly mover: Int16Array;
  readonly waiter: Int16Array;
  readonly attack: Int16Array;
  readonly defence: Int16Array;
  readonly tempo: number;

  constructor({ mover, waiter, attack, defence, tempo }: Weights) {
    this.mover = sumsOf(mover);
    this.waiter = sumsOf(waiter);
    this.attack = sumsOf(attack);
    this.defence = sumsOf(defence);
    this.tempo = tempo;
  }
}
