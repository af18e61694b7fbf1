import {
  appendFileSync,
  closeSync,
  createReadStream,
  existsSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readSync,
  statSync,
} from 'node:fs';
import { InarowError, streamRecords } from '@inarow/engine';
import { fileProblem, readWhole } from '../cli/files.js';

/** Refuses to add games to a file of something else. It may be huge, so one record is proof enough. */
export async function requireGames(path: string, game: string): Promise<void> {
  if (!existsSync(path) || !statSync(path).isFile()) return;
  try {
    const records = streamRecords(createReadStream(path), { game });
    const { done } = await records.next();
    await records.return();
    if (done && readWhole(path).toString().trim() !== '') {
      throw new Error('it holds something other than games');
    }
  } catch (error) {
    throw new InarowError('bad-argument', `cannot save to ${path}: ${fileProblem(error)}`);
  }
}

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
      // Half a record would spoil the file for every reader.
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
