import { appendFileSync, existsSync, readFileSync, truncateSync } from 'node:fs';
import type { Random } from '@inarow/engine';
import { randomBelow } from '@inarow/engine/internal';
import { FREE, type Board } from '../../src/games/ultimate/board.js';
import { emptyIn, FIRST_WON, marksIn, ownerOf } from '../../src/games/ultimate/patterns.js';
import { ANY_BOARD, undecidedPattern, wonPattern } from '../../src/games/ultimate/patterns.js';
import { ALL, standingIn, winningIn } from '../../src/games/ultimate/patterns.js';
import { exitCase, freeMoveCase, prospectCase } from '../../src/games/ultimate/situation.js';
import { raceCase, stageOf, stakeCase } from '../../src/games/ultimate/situation.js';

/** A sample is nine patterns with side 0 to move, the forced board, and the expected score. */
export const SAMPLE = 11;
export const FORCED = 9;
export const TARGET = 10;
export const CERTAIN = 0xffff;

/** Where each of the eight symmetries of a square takes each place. FREE stays as it is. */
export const MOVED_PLACE: readonly Uint8Array[] = Array.from({ length: 8 }, (_, symmetry) =>
  Uint8Array.from({ length: FREE + 1 }, (_, place) => {
    if (place === FREE) return FREE;
    const row = symmetry & 1 ? 2 - Math.floor(place / 3) : Math.floor(place / 3);
    const column = symmetry & 2 ? 2 - (place % 3) : place % 3;
    return symmetry & 4 ? column * 3 + row : row * 3 + column;
  }),
);

function mapPatterns(places: Uint8Array, swap: number): Uint16Array {
  const moved = (set: number): number =>
    places.reduce((result, to, from) => result | (((set >> from) & 1) << to), 0);
  return Uint16Array.from({ length: ANY_BOARD }, (_, pattern) =>
    pattern < FIRST_WON
      ? undecidedPattern(moved(marksIn(pattern, swap)), moved(marksIn(pattern, 1 - swap)))
      : wonPattern(ownerOf(pattern) ^ swap, moved(emptyIn(pattern))),
  );
}

export const MOVED_PATTERN = MOVED_PLACE.map((places) => mapPatterns(places, 0));
export const SIDES_SWAPPED = mapPatterns(MOVED_PLACE[0]!, 1);

/** The cases that the sample from `at` on falls into. */
export function casesOf(words: Uint16Array, at: number): number[] {
  let mover = 0;
  let waiter = 0;
  let shut = 0;
  for (let board = 0; board < 9; board++) {
    const pattern = words[at + board]!;
    mover |= standingIn(pattern, 0) << board;
    waiter |= standingIn(pattern, 1) << board;
    shut |= Number(emptyIn(pattern) === 0) << board;
  }
  const forced = words[at + FORCED]!;
  const stage = stageOf(mover, waiter, shut);
  const own = prospectCase(mover, 0, stage);
  const other = prospectCase(waiter, 1, stage);
  const race = raceCase(mover, waiter, stage, forced === FREE ? ALL : 1 << forced);
  if (forced === FREE) return [own, other, race, freeMoveCase(mover, waiter)];
  const pattern = words[at + forced]!;
  const exits = exitCase(waiter, shut, emptyIn(pattern), winningIn(pattern, 0));
  return [own, other, race, exits, stakeCase(mover, waiter, forced)];
}

/** A sample of the board's position, without its target yet. */
export function sampleOf({ patterns, side, forced }: Board): Uint16Array {
  const sample = new Uint16Array(SAMPLE);
  for (let board = 0; board < 9; board++) {
    sample[board] = side === 0 ? patterns[board]! : SIDES_SWAPPED[patterns[board]!]!;
  }
  sample[FORCED] = forced;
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
