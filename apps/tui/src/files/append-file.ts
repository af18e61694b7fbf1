import { InarowError } from '@inarow/engine';
import { appendFileSync, closeSync, fstatSync, ftruncateSync, openSync, readSync } from 'node:fs';
import { fileProblem } from '../cli/files.js';

/** The last two bytes of a file, which tell how its text ends. */
function tailOf(descriptor: number): Buffer {
  const { size } = fstatSync(descriptor);
  const tail = Buffer.alloc(Math.min(2, size));
  if (size > 0) readSync(descriptor, tail, 0, tail.length, size - tail.length);
  return tail;
}

/** A file that only grows, each text in one write, so that several matches can share it. */
export class AppendFile {
  readonly #path: string;
  readonly #descriptor: number;
  readonly #warn: (message: string) => void;
  #gap: string;
  #hasFailed = false;

  /** Throws if the file cannot be written. A later failure gives one warning, and play goes on. */
  constructor(path: string, warn: (message: string) => void) {
    this.#path = path;
    this.#warn = warn;
    try {
      this.#descriptor = openSync(path, 'a+');
      const tail = tailOf(this.#descriptor);
      if (tail.includes(0)) throw new Error('it holds something other than UTF-8 text');
      this.#gap = tail.length > 0 && tail.at(-1) !== '\n'.charCodeAt(0) ? '\n\n' : '';
    } catch (error) {
      throw new InarowError('bad-argument', this.#problem(error));
    }
  }

  get hasFailed(): boolean {
    return this.#hasFailed;
  }

  append(text: string): void {
    const { size } = fstatSync(this.#descriptor);
    try {
      appendFileSync(this.#descriptor, this.#gap + text);
      this.#gap = '';
    } catch (error) {
      if (!this.#hasFailed) this.#warn(`${this.#problem(error)}; the match goes on`);
      this.#hasFailed = true;
      // Half a line would run into the next one.
      if (fstatSync(this.#descriptor).size > size) ftruncateSync(this.#descriptor, size);
    }
  }

  close(): void {
    closeSync(this.#descriptor);
  }

  #problem(error: unknown): string {
    return `cannot write ${this.#path}: ${fileProblem(error)}`;
  }
}
