/**
 * What the threads of one search tell each other: two words of the search's own for a position. An
 * entry is four words, and the newest takes the slot:
 *
 *    low key ^ data ^ value   |   high key ^ data ^ value   |   data   |   value
 *
 * Threads write without a lock. An entry that two have mixed up fails the test of its key.
 */
const ENTRY = 4;
const SLOTS = 1 << 20;
export const SHARED_BYTES = SLOTS * ENTRY * 4;
/** The most entries that go into one message. */
const MOST_NEWS = 8192;

/** No entry has these data. */
export const NOT_SHARED = 0;

const saltOf = (game: string): number =>
  [...game].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x0100_0193), 1);

export class SharedTable {
  /** The value of the entry that was last found. */
  value = 0;
  readonly #words: Int32Array;
  /** Keeps apart the same board under other rules. */
  readonly #salt: number;
  /** The entries stored since `takeNews`, where other threads cannot see the memory. */
  readonly #news: Int32Array;
  #end = 0;

  constructor(memory: ArrayBufferLike, game: string) {
    this.#words = new Int32Array(memory);
    this.#salt = saltOf(game);
    this.#news = new Int32Array(memory instanceof ArrayBuffer ? MOST_NEWS * ENTRY : 0);
  }

  /** The data for the two halves of a hash, or {@link NOT_SHARED}. */
  find(low: number, high: number): number {
    const words = this.#words;
    const at = (low & (SLOTS - 1)) * ENTRY;
    const data = words[at + 2]!;
    const mask = data ^ (this.value = words[at + 3]!);
    const matches = words[at] === (low ^ mask) && words[at + 1] === (high ^ this.#salt ^ mask);
    return matches ? data : NOT_SHARED;
  }

  store(low: number, high: number, data: number, value: number): void {
    this.#write(low, high, data, value);
    const news = this.#news;
    if (this.#end === news.length) return;
    news[this.#end++] = low;
    news[this.#end++] = high;
    news[this.#end++] = data;
    news[this.#end++] = value;
  }

  /** What has to be sent to the other threads. It is empty if they share the memory. */
  takeNews(): Int32Array {
    const news = this.#news.slice(0, this.#end);
    this.#end = 0;
    return news;
  }

  /** Stores what another thread has sent. */
  hear(news: Int32Array): void {
    for (let at = 0; at < news.length; at += ENTRY) {
      this.#write(news[at]!, news[at + 1]!, news[at + 2]!, news[at + 3]!);
    }
  }

  #write(low: number, high: number, data: number, value: number): void {
    const words = this.#words;
    const at = (low & (SLOTS - 1)) * ENTRY;
    words[at] = low ^ data ^ value;
    words[at + 1] = high ^ this.#salt ^ data ^ value;
    words[at + 2] = data;
    words[at + 3] = value;
  }
}
