/** The moves of each ply of a search, rated and put in order by what the search has seen so far. */
import { INFINITE, LONGEST_GAME, MOVE_CODES } from '../../src/games/ultimate/codes.js';
import { patternOf, playable, ply, side } from './board.js';
import { emptyIn } from './patterns.js';
import { preview } from './preview.js';

const MOST_CREDIT = 1024;
/** What the most credit adds to a move's rating. */
const CREDIT_WORTH = 75;
/** A search deeper than this says no more about a move. */
const TELLING_DEPTH = 8;
const LONGEST_CLOCK = 0x3fff_ffff;
const HISTORY_BYTES = 2 * MOVE_CODES * 4;

/** The moves rated so far. */
export let nodes = 0;
/** Each ply's moves, later as `promise << 8 | move`. */
const items = changetype<StaticArray<i32>>(memory.data((LONGEST_GAME + 1) * LONGEST_GAME * 4));
const ratings = changetype<StaticArray<i16>>(memory.data((LONGEST_GAME + 1) * MOVE_CODES * 2));
// For each side's moves: how they have fared when searched, and when one last refuted a leaf.
const credits = changetype<StaticArray<i32>>(memory.data(HISTORY_BYTES));
const lastRefuted = changetype<StaticArray<i32>>(memory.data(HISTORY_BYTES));
let clock = 0;

export function clearNodes(): void {
  nodes = 0;
}

export function clearHistory(): void {
  memory.fill(changetype<usize>(credits), 0, HISTORY_BYTES);
  memory.fill(changetype<usize>(lastRefuted), 0, HISTORY_BYTES);
  clock = 0;
}

/** A move's preview, which counts as a node. */
export function rate(move: i32): i32 {
  nodes++;
  return preview(move);
}

/** Writes the legal moves from `start` on, and gives where they end. */
function listLegal(start: i32): i32 {
  let end = start;
  for (let boards = playable(); boards !== 0; boards &= boards - 1) {
    const board = ctz(boards);
    for (let empty = emptyIn(patternOf(board)); empty !== 0; empty &= empty - 1) {
      items[end++] = (board << 4) | ctz(empty);
    }
  }
  return end;
}

/** Lists every move but one, the most promising first, and gives their number. */
export function listMoves(except: i32): i32 {
  const start = ply * LONGEST_GAME;
  const listed = listLegal(start);
  let end = start;
  for (let at = start; at < listed; at++) {
    const move = items[at];
    if (move === except) continue;
    const rating = rate(move);
    ratings[ply * MOVE_CODES + move] = <i16>rating;
    const item =
      ((rating + ((credits[side * MOVE_CODES + move] * CREDIT_WORTH) >> 10)) << 8) | move;
    let to = end++;
    for (; to > start && items[to - 1] < item; to--) items[to] = items[to - 1];
    items[to] = item;
  }
  return end - start;
}

export function moveAt(index: i32): i32 {
  return items[ply * LONGEST_GAME + index] & 255;
}

/** A listed move's rating with its credit. */
export function promiseAt(index: i32): i32 {
  return items[ply * LONGEST_GAME + index] >> 8;
}

export function ratingOf(move: i32): i32 {
  return ratings[ply * MOVE_CODES + move];
}

/** Takes note of whether a move beat alpha. Fewer do, so those count double. */
export function credit(move: i32, good: bool, depth: i32): void {
  const at = side * MOVE_CODES + move;
  const pull = good ? 2 * (MOST_CREDIT - credits[at]) : -MOST_CREDIT - credits[at];
  credits[at] += (pull * min(depth, TELLING_DEPTH)) >> 6;
}

/** The search one move deep. It begins with the move that reached beta last. */
export function bestRating(beta: i32): i32 {
  const start = ply * LONGEST_GAME;
  const end = listLegal(start);
  const own = side * MOVE_CODES;
  let latest = start;
  for (let at = start + 1; at < end; at++) {
    if (lastRefuted[own + items[at]] > lastRefuted[own + items[latest]]) latest = at;
  }
  const likeliest = items[latest];
  items[latest] = items[start];
  items[start] = likeliest;
  let best = -INFINITE;
  for (let at = start; at < end; at++) {
    best = max(best, rate(items[at]));
    if (best < beta) continue;
    lastRefuted[own + items[at]] = clock = (clock + 1) & LONGEST_CLOCK;
    break;
  }
  return best;
}
