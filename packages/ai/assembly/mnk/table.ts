/** Remembers a move, a depth and a value for the board's position. The newest entry takes the slot. */
import { key } from './board.js';
import { NO_SQUARE } from './geometry.js';
import { findShared, share, sharedValue } from './host.js';

export const MISSING: usize = 0;
/** The two tables: that of the pattern search, and that of the wins by threats. */
export const SCORES = 0;
export const WINS = 1;

/** An entry:   lock   |   tag (11 bits), depth (12), move + 1 (9)   |   value */
const ENTRY_BYTES = 12;
const MOVE_BITS = 9;
const TAG = -1 << 21;

const starts = changetype<StaticArray<usize>>(memory.data(2 * 4));
const masks = changetype<StaticArray<i32>>(memory.data(2 * 4));

let isSharing: bool = false;

/** Whether other threads search the same position, and exchange scores through the host. */
export function setSharing(sharing: bool): void {
  isSharing = sharing;
}

/** Makes both tables empty, with these powers of two for their slots. */
export function clearTables(scoreSlots: i32, winSlots: i32): void {
  const bytes = (scoreSlots + winSlots) * ENTRY_BYTES;
  const pages = <i32>((__heap_base + bytes) >> 16) + 1;
  if (pages > memory.size() && memory.grow(pages - memory.size()) < 0) unreachable();
  memory.fill(__heap_base, 0, bytes);
  starts[SCORES] = __heap_base;
  starts[WINS] = __heap_base + scoreSlots * ENTRY_BYTES;
  masks[SCORES] = scoreSlots - 1;
  masks[WINS] = winSlots - 1;
}

function slotIn(table: i32): usize {
  return starts[table] + ((<i32>key) & masks[table]) * ENTRY_BYTES;
}

/** The bits of the hash that pick no slot. One is always set, so that a free slot matches nothing. */
function tag(): i32 {
  return ((<i32>key) & TAG) | (1 << 31);
}

/** The position's entry, or `MISSING`. */
export function probe(table: i32): usize {
  const entry = slotIn(table);
  const matches = load<i32>(entry) === <i32>(key >> 32) && (load<i32>(entry, 4) & TAG) === tag();
  return matches ? entry : MISSING;
}

function write(table: i32, word: i32, value: i32): usize {
  const entry = slotIn(table);
  store<i32>(entry, <i32>(key >> 32));
  store<i32>(entry, word, 4);
  store<i32>(entry, value, 8);
  return entry;
}

function depthIn(word: i32): i32 {
  return (word & ~TAG) >> MOVE_BITS;
}

/** The same for the table of scores, which first takes in a deeper entry of another thread. */
export function probeScore(): usize {
  const own = probe(SCORES);
  const word = isSharing ? findShared(<i32>key, <i32>(key >> 32)) : 0;
  if (word === 0 || (own !== MISSING && depthOf(own) >= depthIn(word))) return own;
  return write(SCORES, word, sharedValue());
}

export function remember(table: i32, move: i32, depth: i32, value: i32): void {
  const word = tag() | (depth << MOVE_BITS) | (move + 1);
  write(table, word, value);
  if (isSharing && table === SCORES) share(<i32>key, <i32>(key >> 32), word, value);
}

/** `NO_SQUARE` for an entry that is missing. */
export function moveOf(entry: usize): i32 {
  return entry === MISSING ? NO_SQUARE : (load<i32>(entry, 4) & ((1 << MOVE_BITS) - 1)) - 1;
}

export function depthOf(entry: usize): i32 {
  return depthIn(load<i32>(entry, 4));
}

export function valueOf(entry: usize): i32 {
  return load<i32>(entry, 8);
}
