import {
  closeSync,
  constants,
  fchmodSync,
  fchownSync,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  writeSync,
  type Stats,
} from 'node:fs';
import { withLock, type Confirm } from './lock.js';
import { companionOf, realPath } from './paths.js';

/** Room for any one round. The longer a write is, the likelier it is that a kill cuts it short. */
const LONGEST_WRITE_IN_PLACE = 2 ** 14;
const CHUNK_BYTES = 2 ** 20;

/** Root may write to any file, so the mode is asked rather than the system. */
export function requireWritable({ mode }: Stats): void {
  if ((mode & 0o222) === 0) throw new Error('it is read-only');
}

export function readRange(descriptor: number, start: number, end: number): Buffer {
  const bytes = Buffer.allocUnsafe(Math.max(0, end - start));
  return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, start));
}

/** Writes at `position`, or at the descriptor's own position if that is null. */
function writeAll(descriptor: number, bytes: Buffer, position: number | null): void {
  for (let done = 0; done < bytes.length;) {
    const at = position === null ? null : position + done;
    done += writeSync(descriptor, bytes, done, bytes.length - done, at);
  }
}

/** Removes the unfinished copy that a killed writer may have left. The caller holds the lock. */
export const removeLeftovers = (path: string): void =>
  rmSync(companionOf(realPath(path), 'copy'), { force: true });

/** A text file that other processes write to as well, open and locked for one change. */
export class SharedFile {
  readonly #path: string;
  readonly #descriptor: number;
  readonly #stats: Stats;
  readonly #confirm: Confirm;

  /** The file is opened afresh each time, because another writer may have replaced it. */
  static edit<Value>(path: string, change: (file: SharedFile) => Value): Value {
    return withLock(path, (confirm) => {
      const descriptor = openSync(path, constants.O_RDWR | constants.O_CREAT);
      try {
        return change(new SharedFile(path, descriptor, confirm));
      } finally {
        closeSync(descriptor);
      }
    });
  }

  private constructor(path: string, descriptor: number, confirm: Confirm) {
    this.#path = path;
    this.#descriptor = descriptor;
    this.#stats = fstatSync(descriptor);
    this.#confirm = confirm;
    if (!this.#stats.isFile()) throw new Error('it is not an ordinary file');
    requireWritable(this.#stats);
  }

  /** The size in bytes before the change. */
  get size(): number {
    return this.#stats.size;
  }

  read(start: number, end: number): Buffer {
    return readRange(this.#descriptor, start, Math.min(end, this.size));
  }

  /** Adds text at the end, starting on a new line. Returns the offset at which it starts. */
  append(text: Buffer): number {
    const { size } = this;
    const gap = size === 0 || this.read(size - 1, size).includes('\n') ? '' : '\n\n';
    this.replace(size, size, Buffer.concat([Buffer.from(gap), text]));
    return size + gap.length;
  }

  /**
   * Puts `text` in place of the bytes from `start` to `end`. A small change at the end of the file
   * is written in place, and so costs the same however long the file is. Any other is made in a
   * copy that then replaces the file, unless that would part the file from its hard links.
   */
  replace(start: number, end: number, text: Buffer): void {
    const isSmall = Math.max(text.length, end - start) <= LONGEST_WRITE_IN_PLACE;
    if ((isSmall && end === this.size) || this.#stats.nlink > 1) {
      this.#writeEnd(start, Buffer.concat([text, this.read(end, this.size)]));
    } else {
      this.#writeCopy(start, end, text);
    }
  }

  /** Waits until the change would outlast a power cut. */
  flush(): void {
    fdatasyncSync(this.#descriptor);
  }

  /** One write changes the text. The steps before and after it only add or remove blank lines. */
  #writeEnd(start: number, text: Buffer): void {
    const { size } = this;
    const newSize = start + text.length;
    const blankLines = (count: number): Buffer => Buffer.alloc(Math.max(0, count), '\n');
    this.#confirm();
    try {
      // Taking the room first means that a full disk fails before any old text is overwritten.
      if (start < size) writeAll(this.#descriptor, blankLines(newSize - size), size);
      writeAll(this.#descriptor, Buffer.concat([text, blankLines(size - newSize)]), start);
    } catch (error) {
      ftruncateSync(this.#descriptor, size);
      throw error;
    }
    if (newSize < size) ftruncateSync(this.#descriptor, newSize);
  }

  #writeCopy(start: number, end: number, text: Buffer): void {
    const target = realPath(this.#path);
    const path = companionOf(target, 'copy');
    const { mode, uid, gid } = this.#stats;
    this.#confirm();
    removeLeftovers(target);
    const copy = openSync(path, 'wx', mode);
    const carryOver = (from: number, to: number): void => {
      for (let at = from; at < to; at += CHUNK_BYTES) {
        writeAll(copy, this.read(at, Math.min(to, at + CHUNK_BYTES)), null);
      }
    };
    try {
      carryOver(0, start);
      writeAll(copy, text, null);
      carryOver(end, this.size);
      try {
        fchownSync(copy, uid, gid);
      } catch {
        // Only root may give a file to another user, so anyone else becomes its owner.
      }
      fchmodSync(copy, mode);
      fdatasyncSync(copy);
    } catch (error) {
      rmSync(path, { force: true });
      throw error;
    } finally {
      closeSync(copy);
    }
    this.#confirm();
    renameSync(path, target);
  }
}
