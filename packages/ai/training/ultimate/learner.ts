/**
 * Fits the evaluation to samples by Adam, on the cross-entropy of the expected score.
 *
 * The samples of a batch share most of their rows. So each row is made from its features once for
 * the whole batch, and its gradient is handed back to them once.
 */
import type { Random } from '@inarow/engine';
import { randomBelow } from '@inarow/engine/internal';
import { CENTRE, FREE } from '../../src/games/ultimate/board.js';
import { FEATURES, featuresOf } from '../../src/games/ultimate/features.js';
import {
  BONUSES,
  EVERY_BOARD,
  BOARD_CHANCE,
  MOVING,
  TABLES,
} from '../../src/games/ultimate/network.js';
import { UNITS, WAITING, WEIGHTS, weightsAt, WIDTH } from '../../src/games/ultimate/network.js';
import { ANY_BOARD, LINES, PATTERNS } from '../../src/games/ultimate/patterns.js';
import { casesOf, CERTAIN, FORCED, MOVED_PATTERN, MOVED_PLACE, SAMPLE } from './samples.js';
import { SIDES_SWAPPED, TARGET, type Samples } from './samples.js';

export const BATCH = 4096;
/** A side has a row for each board, and then the forced board's. */
const TURN_ROW = 9;
const ROWS_A_SIDE = 10;
const MOMENTUM = 0.9;
const SMOOTHING = 0.995;
const DECAY = 0.02;
/** A bonus acts alone, where dozens of other weights move a sum together. */
const BONUS_HASTE = 3;
const FIRST_SPREAD = 0.03;
const FIRST_BOARD_CHANCE = 0.4;

const FEATURES_OF = Array.from({ length: PATTERNS }, (_, pattern) => featuresOf(pattern, 0));
const LINE_BOARDS = Uint8Array.from(
  LINES.flatMap((line) => [...Array(9).keys()].filter((board) => (line >> board) & 1)),
);

/** The weights being learnt. */
export const weights = new Float32Array(WEIGHTS);
const gradient = new Float32Array(WEIGHTS);
const means = new Float32Array(WEIGHTS);
const squares = new Float32Array(WEIGHTS);
let steps = 0;

const batch = new Uint16Array(BATCH * SAMPLE);
/** The batch's rows, each followed by its gradient. None begins at 0. */
const rows = new Float32Array((BATCH * 2 * ROWS_A_SIDE + 1) * 2 * WIDTH);
const rowAt = new Int32Array(TABLES * 9 * PATTERNS);
const made: number[] = [];

// Of one sample: the mover's, then the other side's.
const used = new Int32Array(2 * ROWS_A_SIDE);
const sums = new Float64Array(2 * UNITS);
const boardChances = new Float64Array(2 * 9);
/** How much a side's strength grows with each board chance. */
const slopes = new Float64Array(2 * 9);

export function startFromNothing(random: Random): void {
  for (let at = 0; at < BONUSES; at++) {
    weights[at] = at % WIDTH === BOARD_CHANCE ? 0 : (2 * random() - 1) * FIRST_SPREAD;
  }
  // A product of zeroes has no gradient, so every board begins with some chance.
  for (const feature of new Set(FEATURES_OF.map((features) => features[0]!))) {
    for (let board = 0; board < 9; board++) {
      weights[weightsAt(EVERY_BOARD, board, feature) + BOARD_CHANCE] = FIRST_BOARD_CHANCE;
    }
  }
}

function rowOf(table: number, board: number, pattern: number): number {
  const key = (table * 9 + board) * PATTERNS + pattern;
  if (rowAt[key] !== 0) return rowAt[key]!;
  const row = made.push(key) * 2 * WIDTH;
  for (const feature of FEATURES_OF[pattern]!) {
    const from = weightsAt(table, board, feature);
    for (let unit = 0; unit < WIDTH; unit++) rows[(row + unit) | 0]! += weights[(from + unit) | 0]!;
  }
  return (rowAt[key] = row);
}

/** Finds the rows of a sample in one of its symmetries, and gives the board of the turn row. */
function findRows(at: number, symmetry: number): number {
  const places = MOVED_PLACE[symmetry]!;
  const patterns = MOVED_PATTERN[symmetry]!;
  for (let from = 0; from < 9; from++) {
    const board = places[from]!;
    const pattern = patterns[batch[at + from]!]!;
    used[board] = rowOf(EVERY_BOARD, board, pattern);
    used[ROWS_A_SIDE + board] = rowOf(EVERY_BOARD, board, SIDES_SWAPPED[pattern]!);
  }
  const forced = batch[at + FORCED]!;
  const free = forced === FREE;
  const board = free ? CENTRE : places[forced]!;
  const pattern = free ? ANY_BOARD : patterns[batch[at + forced]!]!;
  used[TURN_ROW] = rowOf(MOVING, board, pattern);
  used[ROWS_A_SIDE + TURN_ROW] = rowOf(WAITING, board, free ? pattern : SIDES_SWAPPED[pattern]!);
  return board;
}

function strengthOf(side: number, forced: number): number {
  const first = side * ROWS_A_SIDE;
  let strength = 0;
  for (let unit = 0; unit < UNITS; unit++) {
    let sum = 0;
    for (let index = 0; index < ROWS_A_SIDE; index++)
      sum += rows[(used[first + index]! + unit) | 0]!;
    sums[side * UNITS + unit] = sum;
    strength += (sum + Math.abs(sum)) / 2;
  }
  const own = side * 9;
  for (let board = 0; board < 9; board++) {
    boardChances[own + board] = rows[used[first + board]! + BOARD_CHANCE]!;
    slopes[own + board] = 0;
  }
  boardChances[own + forced]! += rows[used[first + TURN_ROW]! + BOARD_CHANCE]!;
  for (let at = 0; at < LINE_BOARDS.length; at += 3) {
    const a = own + LINE_BOARDS[at]!;
    const b = own + LINE_BOARDS[at + 1]!;
    const c = own + LINE_BOARDS[at + 2]!;
    strength += boardChances[a]! * boardChances[b]! * boardChances[c]!;
    slopes[a]! += boardChances[b]! * boardChances[c]!;
    slopes[b]! += boardChances[a]! * boardChances[c]!;
    slopes[c]! += boardChances[a]! * boardChances[b]!;
  }
  return strength;
}

/** Adds to the gradients of a side's rows, for a strength that is too high by `error`. */
function blame(side: number, forced: number, error: number): void {
  const first = side * ROWS_A_SIDE;
  for (let unit = 0; unit < UNITS; unit++) {
    if (sums[side * UNITS + unit]! <= 0) continue;
    for (let index = 0; index < ROWS_A_SIDE; index++) {
      rows[(used[first + index]! + WIDTH + unit) | 0]! += error;
    }
  }
  for (let index = 0; index < ROWS_A_SIDE; index++) {
    const board = index === TURN_ROW ? forced : index;
    rows[used[first + index]! + WIDTH + BOARD_CHANCE]! += error * slopes[side * 9 + board]!;
  }
}

function collectGradient(): void {
  made.forEach((key, index) => {
    const first = Math.floor(key / PATTERNS) * FEATURES * WIDTH;
    const from = (2 * index + 3) * WIDTH;
    for (const feature of FEATURES_OF[key % PATTERNS]!) {
      const to = first + feature * WIDTH;
      for (let unit = 0; unit < WIDTH; unit++)
        gradient[(to + unit) | 0]! += rows[(from + unit) | 0]!;
    }
    rowAt[key] = 0;
  });
  rows.fill(0, 0, (made.length + 1) * 2 * WIDTH);
  made.length = 0;
}

function update(rate: number): void {
  steps++;
  const unbiased = Math.sqrt(1 - SMOOTHING ** steps) / (1 - MOMENTUM ** steps);
  for (let at = 0; at < WEIGHTS; at++) {
    const slope = gradient[at]!;
    const mean = (means[at] = MOMENTUM * means[at]! + (1 - MOMENTUM) * slope);
    const square = (squares[at] = SMOOTHING * squares[at]! + (1 - SMOOTHING) * slope * slope);
    // The constant keeps a feature that is seldom seen from leaping when it is.
    const step = (unbiased * mean) / (Math.sqrt(square) + 0.05) + DECAY * weights[at]!;
    weights[at]! -= rate * (at < BONUSES ? step : BONUS_HASTE * step);
  }
  gradient.fill(0);
}

/** Learns from one batch of the samples. Gives its mean squared error. */
export function learn(samples: Samples, rate: number, random: Random): number {
  samples.draw(batch, random);
  let loss = 0;
  for (let at = 0; at < batch.length; at += SAMPLE) {
    const forced = findRows(at, randomBelow(random, MOVED_PLACE.length));
    const cases = casesOf(batch, at);
    let score = strengthOf(0, forced) - strengthOf(1, forced);
    for (const each of cases) score += weights[BONUSES + each]!;
    const error = 1 / (1 + Math.exp(-score)) - batch[at + TARGET]! / CERTAIN;
    for (const each of cases) gradient[BONUSES + each]! += error;
    blame(0, forced, error);
    blame(1, forced, -error);
    loss += error * error;
  }
  collectGradient();
  update(rate);
  return loss / BATCH;
}
