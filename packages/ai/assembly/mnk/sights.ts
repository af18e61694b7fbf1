/** What each square sees along its four lines, as the numbers of the network's rows. */
import { HALVES, SIGHT } from '../../src/games/mnk/network/sizes.js';
import { area, columnStep, height, MOST_SQUARES, rowStep, width } from './geometry.js';

export const MOST_WATCHERS = 8 * SIGHT;

/** For each square and direction, the row of what it sees. */
export const rows = changetype<StaticArray<u16>>(memory.data(MOST_SQUARES * 4 * 2));
/**
 * For each square, the places in `rows` from which it is seen. Above each is what a black stone adds
 * to that row. A white one adds twice as much.
 */
export const watchers = changetype<StaticArray<u32>>(memory.data(MOST_SQUARES * MOST_WATCHERS * 4));
export const watcherCounts = changetype<StaticArray<u8>>(memory.data(MOST_SQUARES));

/** Lists a square as the watcher of one side of a line. Returns that half's number when it is empty. */
function watch(square: i32, direction: i32, way: i32, scale: i32): i32 {
  let half = 0;
  for (let distance = 1, digit = scale; distance <= SIGHT; distance++, digit *= 3) {
    const column = (square % width) + columnStep(direction) * way * distance;
    const row = square / width + rowStep(direction) * way * distance;
    if (column < 0 || column >= width || row < 0 || row >= height) break;
    const seen = row * width + column;
    watchers[seen * MOST_WATCHERS + watcherCounts[seen]] = (square * 4 + direction) | (digit << 16);
    watcherCounts[seen]++;
    half += digit;
  }
  return half;
}

export function layOutSights(): void {
  for (let at = 0; at < area * 4; at++) {
    rows[at] = <u16>(watch(at >> 2, at & 3, -1, HALVES) + watch(at >> 2, at & 3, 1, 1));
  }
}
