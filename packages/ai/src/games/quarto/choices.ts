import { NONE } from './board.js';

/** The moves still to try at one ply, as `priority << 4 | move`, the most promising last. */
export class Choices {
  readonly #entries = new Int32Array(16);
  count = 0;
  /** The move being tried. */
  current = NONE;

  add(move: number, priority: number): void {
    const entries = this.#entries;
    const entry = (priority << 4) | move;
    let at = this.count++;
    for (; at > 0 && entries[at - 1]! > entry; at--) entries[at] = entries[at - 1]!;
    entries[at] = entry;
  }

  next(): number {
    return (this.current = this.#entries[--this.count]! & 15);
  }
}
