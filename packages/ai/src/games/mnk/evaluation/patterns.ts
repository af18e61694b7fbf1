import {
  FIVE,
  FOUR,
  LINKS,
  MAKES_FIVE,
  MAKES_FORK,
  MAKES_FOUR,
  MAKES_THREE,
  NO_THREAT,
  OPEN_FOUR,
  OPEN_THREE,
  PATTERNS,
  SHAPES,
  TWO,
} from './codes.js';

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

/** What each pattern threatens and is worth. */
export class Patterns {
  readonly threats = listThreats();
  /** Four for each pattern: its weights as `mover`, `waiter`, `attack` and `defence`. */
  readonly terms = new Int16Array(PATTERNS * 4);
  readonly tempo: number;

  /** `restrict` may lower the threats and kinds of the patterns that a rule forbids. */
  constructor(weights: Weights, restrict?: (threats: Uint8Array, kinds: Int16Array) => void) {
    const { mover, waiter, attack, defence, tempo } = weights;
    const kinds = kindsByPattern();
    restrict?.(this.threats, kinds);
    [mover, waiter, attack, defence].forEach((byKind, term) => {
      for (let pattern = 0; pattern < PATTERNS; pattern++) {
        this.terms[pattern * 4 + term] = byKind[kinds[pattern]!]!;
      }
    });
    this.tempo = tempo;
  }
}
