/** A board for two seats that keeps both seats' patterns on every empty square. */
import { FIVE, MAKES_FOUR, PATTERNS, WALLS } from '../../src/games/mnk/evaluation/codes.js';
import { area, columnStep, height, MOST_SQUARES, NO_SQUARE, rowStep, width } from './geometry.js';
import { shapesAt } from './host.js';

/** A line of up to 11 squares in view is looked up. Its shapes are worked out when first met. */
const WIDEST_VIEW = 11;
const COUNT = (1 << 10) - 1;
/** The most squares that one mark changes: its own, and the rest of its four lines. */
const MOST_CHANGES = 80;
/** In the key of a position whose number of stones would give the turn to the other seat. */
const OUT_OF_STEP: u64 = ((<u64>0x9e37_79b9) << 32) | 0x7f4a_7c15;

/** Filled by the host: for each seat the threat of each pattern, and two hash words for each square. */
export const patternThreats = changetype<StaticArray<u8>>(memory.data(2 * PATTERNS));
export const keys = changetype<StaticArray<u64>>(memory.data(MOST_SQUARES * 2 * 8));

/** For each square, seat 1's pattern above seat 0's; 0 if it is taken or of use to nobody. */
export const squares = changetype<StaticArray<u32>>(memory.data(MOST_SQUARES * 4));
/** The stones, as the engine counts them. */
export const sides = changetype<StaticArray<u8>>(memory.data(MOST_SQUARES));
/** Each seat's threat on each square, so that one instruction can test sixteen. */
const threats = memory.data(2 * MOST_SQUARES);
/** Two words for each line of the board: each seat's marks, with the walls set in both. */
const lines = changetype<StaticArray<i32>>(memory.data(240 * 4));
/** For each square and direction, where its line's words are, and which bit it is. */
const lineOf = changetype<StaticArray<u8>>(memory.data(MOST_SQUARES * 4));
const bitOf = changetype<StaticArray<u8>>(memory.data(MOST_SQUARES * 4));
const steps = changetype<StaticArray<i32>>(memory.data(4 * 4));
/** For each bit of a line, the bits whose shapes a mark there can change. */
const reaches = changetype<StaticArray<i32>>(memory.data(32 * 4));
/** One more than the shapes of each view, or 0. */
const knownShapes = changetype<StaticArray<u8>>(memory.data(1 << (2 * WIDEST_VIEW)));
/** A seat's threats are counted in one word, ten bits each:   fives | forks | single fours */
const counted = changetype<StaticArray<i32>>(memory.data<i32>([0, 0, 0, 1, 1 << 10, 1 << 20]));

/** After each number of moves: both seats' counts, and where the log ends. */
const counts = changetype<StaticArray<i32>>(memory.data((MOST_SQUARES + 1) * 2 * 4));
export const logEnds = changetype<StaticArray<i32>>(memory.data((MOST_SQUARES + 1) * 4));
/** Pairs of words for the squares that each move changed, its own first: the square with its old threats, and its old patterns. */
export const log = changetype<StaticArray<u32>>(memory.data(MOST_SQUARES * MOST_CHANGES * 8));

export let played = 0;
export let turn = 0;
export let key: u64 = 0;
let reach = 0;
let viewBits = 0;
let latestFive = 0;

export function shapeIn(pattern: i32, direction: i32): i32 {
  return (pattern >> (direction << 2)) & 15;
}

export function patternOf(square: i32, seat: i32): i32 {
  return (squares[square] >> (seat << 4)) & 0xffff;
}

export function threatOf(square: i32, seat: i32): i32 {
  return load<u8>(seat * MOST_SQUARES + square, threats);
}

function threatsFrom(first: i32, seat: i32): v128 {
  return v128.load(seat * MOST_SQUARES + first, threats);
}

/** Of the sixteen squares from `first` on, a bit for each on which the seat has that threat. */
export function squaresWith(threat: i32, seat: i32, first: i32): i32 {
  return i8x16.bitmask(i8x16.eq(threatsFrom(first, seat), i8x16.splat(<i8>threat)));
}

/** The same for that threat or a greater one. */
export function squaresWithAtLeast(threat: i32, seat: i32, first: i32): i32 {
  return i8x16.bitmask(i8x16.ge_s(threatsFrom(first, seat), i8x16.splat(<i8>threat)));
}

/** A square with that threat for the seat, or `NO_SQUARE`. */
export function find(threat: i32, seat: i32): i32 {
  if (threatOf(latestFive, seat) === threat) return latestFive;
  for (let first = 0; first < area; first += 16) {
    const found = squaresWith(threat, seat, first);
    if (found !== 0) return first + ctz(found);
  }
  return NO_SQUARE;
}

/** The number of squares on which the seat has a threat of a four or more. */
export function countOf(threat: i32, seat: i32): i32 {
  return (counts[played * 2 + seat] >> (10 * (threat - MAKES_FOUR))) & COUNT;
}

/** The empty squares that are in reach of a square, as bits for `squareAt`. */
export function emptyNear(square: i32, direction: i32): i32 {
  const line: i32 = lineOf[square * 4 + direction];
  return reaches[bitOf[square * 4 + direction]] & ~(lines[line] | lines[line + 1]);
}

export function squareAt(square: i32, direction: i32, bit: i32): i32 {
  return square + (bit - bitOf[square * 4 + direction]) * steps[direction];
}

function shapesOf(black: i32, white: i32, bit: i32): i32 {
  if (viewBits > WIDEST_VIEW) return shapesAt(black, white, bit);
  const mask = (1 << viewBits) - 1;
  const view = ((black >> (bit - reach)) & mask) | (((white >> (bit - reach)) & mask) << viewBits);
  if (knownShapes[view] === 0) knownShapes[view] = <u8>(shapesAt(black, white, bit) + 1);
  return <i32>knownShapes[view] - 1;
}

/** The opponent's shape on `fork` if the seat to move took another square of that line. */
export function shapeAfter(square: i32, fork: i32, direction: i32): i32 {
  const line: i32 = lineOf[fork * 4 + direction];
  const mark = 1 << (<i32>bitOf[square * 4 + direction]);
  const black = lines[line] | (turn === 0 ? mark : 0);
  const white = lines[line + 1] | (turn === 0 ? 0 : mark);
  return shapeIn(shapesOf(black, white, bitOf[fork * 4 + direction]), turn ^ 1);
}

/** Both patterns of a square, with a new pair of shapes in one direction. */
function withShapes(both: u32, direction: i32, shapes: i32): u32 {
  const shift = direction << 2;
  return (both & ~(0xf000f << shift)) | (((shapes | (shapes << 12)) & 0xf000f) << shift);
}

/** Gives a square new patterns, and logs the old at `entry`. Returns the change to both seats' counts. */
function change(square: i32, both: u32, entry: i32): i64 {
  const black = threatOf(square, 0);
  const white = threatOf(square, 1);
  const newBlack: i32 = patternThreats[both & 0xffff];
  const newWhite: i32 = patternThreats[PATTERNS + (both >> 16)];
  log[entry] = square | (black << 16) | (white << 24);
  log[entry + 1] = squares[square];
  squares[square] = both;
  store<u8>(square, newBlack, threats);
  store<u8>(square, newWhite, threats + MOST_SQUARES);
  return (
    <i64>(counted[newBlack] - counted[black]) + ((<i64>(counted[newWhite] - counted[white])) << 32)
  );
}

/** The hottest code of the search. It updates every square in reach, changed or not. */
export function place(square: i32): void {
  let entry = logEnds[played];
  let sums = load<i64>(changetype<usize>(counts) + played * 8) + change(square, 0, entry);
  for (let direction = 0; direction < 4; direction++) {
    const line: i32 = lineOf[square * 4 + direction];
    const own: i32 = bitOf[square * 4 + direction];
    lines[line + turn] |= 1 << own;
    const black = lines[line];
    const white = lines[line + 1];
    const step = steps[direction];
    for (let near = reaches[own] & ~(black | white); near !== 0; near &= near - 1) {
      const other = square + (ctz(near) - own) * step;
      const shapes = shapesOf(black, white, ctz(near));
      if (shapeIn(shapes, turn) === FIVE) latestFive = other;
      entry += 2;
      sums += change(other, withShapes(squares[other], direction, shapes), entry);
    }
  }
  sides[square] = <u8>(turn + 1);
  key ^= keys[square * 2 + turn];
  turn ^= 1;
  played++;
  logEnds[played] = entry + 2;
  store<i64>(changetype<usize>(counts) + played * 8, sums);
}

export function passTurn(): void {
  turn ^= 1;
  key ^= OUT_OF_STEP;
}

/** Whether the turn was passed after the last stone, or before the first. */
export function hasPassed(): bool {
  return played === 0 ? turn === 1 : <i32>sides[log[logEnds[played - 1]] & 0xffff] === turn + 1;
}

export function takeBack(): void {
  const end = logEnds[played--];
  const square = log[logEnds[played]] & 0xffff;
  for (let entry = logEnds[played]; entry < end; entry += 2) {
    const old = log[entry];
    squares[old & 0xffff] = log[entry + 1];
    store<u8>(old & 0xffff, old >> 16, threats);
    store<u8>(old & 0xffff, old >> 24, threats + MOST_SQUARES);
  }
  turn ^= 1;
  key ^= keys[square * 2 + turn];
  sides[square] = 0;
  for (let at = square * 4; at < square * 4 + 4; at++) {
    lines[<i32>lineOf[at] + turn] ^= 1 << (<i32>bitOf[at]);
  }
}

/** Gives a square its place in a line, which begins as solid wall. */
function open(square: i32, direction: i32, line: i32): void {
  const bit = WALLS + (direction === 0 ? square % width : square / width);
  lineOf[square * 4 + direction] = <u8>(line * 2);
  bitOf[square * 4 + direction] = <u8>bit;
  lines[line * 2] &= ~(1 << bit);
  lines[line * 2 + 1] = lines[line * 2];
}

/** Sets up the empty board, once. A mark changes shapes up to `distance` squares away. */
export function layOutBoard(distance: i32): void {
  reach = distance;
  viewBits = 2 * reach + 1;
  for (let bit = 0; bit < 32; bit++) {
    for (let other = max(0, bit - reach); other <= min(30, bit + reach); other++) {
      reaches[bit] |= 1 << other;
    }
  }
  memory.fill(changetype<usize>(lines), 0xff, 240 * 4);
  const halfRim = width + height;
  for (let square = 0; square < area; square++) {
    const column = square % width;
    const row = square / width;
    open(square, 0, row);
    open(square, 1, height + column);
    open(square, 2, halfRim + height + column - row);
    open(square, 3, 2 * halfRim + column + row);
  }
  let sums: i64 = 0;
  for (let at = 0; at < area * 4; at++) {
    const direction = at & 3;
    const walls = lines[lineOf[at]];
    steps[direction] = columnStep(direction) + rowStep(direction) * width;
    const shapes = shapesOf(walls, walls, bitOf[at]);
    sums += change(at >> 2, withShapes(squares[at >> 2], direction, shapes), 0);
  }
  store<i64>(changetype<usize>(counts), sums);
}

export function forgetLatestFive(): void {
  latestFive = 0;
}
