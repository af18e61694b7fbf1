import { gapsIn, type Frame } from './frame.js';
import { lowestBit } from './geometry.js';
import { ALL_TRAITS, PIECES_WITHOUT, TRAITS_OF } from './traits.js';

export const ENDING_SQUARES = 5;

/** At `16 * square + set`: a set of the other squares, numbered as before `square` was filled. */
const WIDENED = Int32Array.from({ length: 16 * ENDING_SQUARES }, (_, index) => {
  const below = (1 << (index >> 4)) - 1;
  return (index & 15 & below) | ((index & 15 & ~below) << 1);
});

/**
 * Searches the last few squares, where most nodes are, with no board, table or order of moves. The
 * empty squares are numbered from 0, and a position is the traits that would win on each set of
 * them. It takes some microseconds, and so never pauses.
 */
export class Ending {
  /** With n squares empty, set s is at `2 ** n + s`. */
  readonly #wins = new Int32Array(2 << ENDING_SQUARES);
  /** The placements that the last search followed. */
  nodes = 0;

  /** Whether the seat that gives reaches a target. It has a piece that cannot win at once. */
  reaches(frame: Frame, empties: number, target: number): boolean {
    const wins = this.#wins;
    const sets = 1 << empties;
    for (let set = 1; set < sets; set++) wins[sets + set] = 0;
    for (let index = 0; index < frame.runCount; index++) {
      const run = frame.runs[index]!;
      let set = 0;
      for (let left = frame.empty, square = 0; left; left &= left - 1, square++) {
        set |= ((gapsIn(run) >> lowestBit(left)) & 1) << square;
      }
      wins[sets + set]! |= run & ALL_TRAITS;
    }
    this.nodes = 0;
    return this.#gives(empties, frame.pieces, frame.threats, target);
  }

  #gives(empties: number, pieces: number, threats: number, target: number): boolean {
    if (empties - 1 < target) return false;
    if (target <= 0 && empties - 2 < 1 - target) return true;
    for (let gifts = pieces & PIECES_WITHOUT[threats]!; gifts; gifts &= gifts - 1) {
      const piece = lowestBit(gifts);
      if (!this.#places(empties, pieces ^ (1 << piece), TRAITS_OF[piece]!, 1 - target)) return true;
    }
    return false;
  }

  #places(empties: number, pieces: number, traits: number, target: number): boolean {
    const wins = this.#wins;
    const now = 1 << empties;
    const next = now >> 1;
    for (let square = 0; square < empties; square++) {
      const filled = 1 << square;
      let threats = 0;
      for (let other = 1; other < now; other <<= 1) {
        if (other !== filled)
          threats |= wins[now + other]! | (wins[now + other + filled]! & traits);
      }
      if ((pieces & PIECES_WITHOUT[threats]!) === 0) continue;
      if (target <= 0 && empties - 3 < 1 - target) return true;
      this.nodes++;
      let live = 0;
      for (let set = 1; set < next; set++) {
        const before = now + WIDENED[16 * square + set]!;
        live |= wins[next + set] = wins[before]! | (wins[before + filled]! & traits);
      }
      if (live === 0 ? target <= 0 : this.#gives(empties - 1, pieces, threats, target)) return true;
    }
    return false;
  }
}
