import { appendFileSync, existsSync, readFileSync, truncateSync } from 'node:fs';
import type { Random } from '@inarow/engine';
import { randomBelow } from '@inarow/engine/internal';
import type { Core } from '../../src/games/ultimate/core.js';
import { FORCED, SAMPLE, SIDE } from './layout.js';

/** A sample of the core's position, without its target yet. */
export function sampleOf(core: Core): Uint16Array {
  const sample = new Uint16Array(SAMPLE);
  for (let board = 0; board < 9; board++) sample[board] = core.patternOf(board);
  sample[FORCED] = core.forced();
  sample[SIDE] = core.side.value;
  return sample;
}

/** The latest samples. When it is full, each new one takes the place of the oldest. */
export class Samples {
  readonly #words: Uint16Array;
  readonly #file: string | undefined;
  /** How many words were ever added. */
  #end = 0;

  /** Given a file, it begins with the samples in it, and adds new ones to it. */
  constructor(capacity: number, file?: string) {
    this.#words = new Uint16Array(capacity * SAMPLE);
    this.#file = file;
    if (file === undefined || !existsSync(file)) return;
    const bytes = new Uint8Array(readFileSync(file));
    // A run that was cut off may have left part of a sample.
    const whole = Math.floor(bytes.length / (2 * SAMPLE)) * SAMPLE;
    truncateSync(file, 2 * whole);
    this.#keep(new Uint16Array(bytes.buffer, 0, whole));
  }

  add(words: Uint16Array): void {
    const bytes = new Uint8Array(words.buffer, words.byteOffset, words.byteLength);
    if (this.#file !== undefined) appendFileSync(this.#file, bytes);
    this.#keep(words);
  }

  /** Fills a batch with samples taken at random. */
  draw(batch: Uint16Array, random: Random): void {
    const words = this.#words;
    const count = Math.min(this.#end, words.length) / SAMPLE;
    for (let to = 0; to < batch.length; to += SAMPLE) {
      const from = randomBelow(random, count) * SAMPLE;
      for (let word = 0; word < SAMPLE; word++) batch[to + word] = words[from + word]!;
    }
  }

  #keep(words: Uint16Array): void {
    for (const word of words) this.#words[this.#end++ % this.#words.length] = word;
  }
}
