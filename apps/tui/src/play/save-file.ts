import { InarowError, streamRecords, writeRecord } from '@inarow/engine';
import { gameOf, writeMatch, type Listener, type Match } from '@inarow/session';
import { isUtf8 } from 'node:buffer';
import { mkdirSync, rmSync, statSync, type Stats } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { codeOf, fileProblem, readWhole } from '../cli/files.js';

const STALE_LOCK_MS = 2000;
const PIECE_BYTES = 2 ** 16;

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

export function isSameFile(one: string, other: string): boolean {
  const [a, b] = [statOf(one), statOf(other)];
  return a !== undefined && a.dev === b?.dev && a.ino === b.ino;
}

/** Keeps two copies of the program from reading and rewriting one file at the same moment. */
function withLock(file: string, action: () => void): void {
  const lock = `${file}.lock`;
  for (const deadline = Date.now() + STALE_LOCK_MS; Date.now() < deadline;) {
    try {
      mkdirSync(lock);
      break;
    } catch (error) {
      if (codeOf(error) !== 'EEXIST') throw error;
      // One that was killed while it held the lock will never give it back.
      if (Date.now() - (statOf(lock)?.mtimeMs ?? Infinity) > STALE_LOCK_MS) break;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
  try {
    action();
  } finally {
    if (statOf(lock)?.isDirectory()) rmSync(lock, { recursive: true, force: true });
  }
}

/** A file as it was found, and its games as this program must write them to add to them. */
interface Conversion {
  readonly found: Buffer;
  readonly text: string;
}

/** A large file is read a piece at a time, so that only a few of its records are held at once. */
function* piecesOf(bytes: Buffer): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) yield bytes.subarray(at, at + PIECE_BYTES);
}

/** Throws unless the file is new or holds games alone. Null if it can be added to as it is. */
async function inspect(path: string, match: Match, resumed: boolean): Promise<Conversion | null> {
  if (path === '' || path === '-') throw new Error('that is not the name of a file');
  if (statOf(path)?.isDirectory()) throw new Error('it is a folder');
  if (!statOf(dirname(path))?.isDirectory()) throw new Error('there is no such folder');
  if (!statOf(path)?.isFile()) return null;

  const found = readWhole(path);
  const isReadable = isUtf8(found) && !found.includes(0);
  const stays = isReadable && (!resumed || found.includes(writeMatch(match)));
  const games: string[] = [];
  for await (const record of streamRecords(piecesOf(found), { game: gameOf(match).spec })) {
    games.push(stays ? '' : writeRecord(record));
  }
  if (games.length === 0 && found.toString().trim() !== '') {
    throw new Error('it holds something other than games');
  }
  const others = resumed ? games.slice(0, -match.rounds.length) : games;
  return stays ? null : { found, text: others.join('') };
}

/** The file of `--save`. It holds whatever it held before, and then the match as it stands. */
export class SaveFile {
  readonly #path: string;
  readonly #onWarning: (message: string) => void;
  readonly #converted: Conversion | null;
  /** The part of the file that is this match. */
  #ours: string;
  #id: string;
  #warned = false;

  /** Refuses a file that holds anything but games. `resumed` says that the match ends the file. */
  static async open(
    path: string,
    match: Match,
    resumed: boolean,
    onWarning: (message: string) => void,
  ): Promise<SaveFile> {
    try {
      return new SaveFile(path, match, await inspect(path, match, resumed), onWarning);
    } catch (error) {
      throw new InarowError('bad-argument', `cannot save to ${path}: ${fileProblem(error)}`);
    }
  }

  private constructor(
    path: string,
    match: Match,
    converted: Conversion | null,
    onWarning: (message: string) => void,
  ) {
    this.#path = path;
    this.#onWarning = onWarning;
    this.#converted = converted;
    this.#ours = writeMatch(match);
    this.#id = match.id;
  }

  /** Give this to a session's `subscribe`. */
  readonly follow: Listener = ({ match }, change) => {
    // A rematch goes after the match that has ended.
    if (change === 'round' && match.id !== this.#id) this.#ours = '';
    this.#id = match.id;
    const text = writeMatch(match);
    if (text === this.#ours && change !== 'start') return;
    try {
      // Writing replaces the file, which must never happen to a device or a pipe.
      if (statOf(this.#path)?.isFile() === false) throw new Error('it is not an ordinary file');
      withLock(this.#path, () => writeFileAtomic.sync(this.#path, this.#merged(text)));
      this.#ours = text;
    } catch (error) {
      const problem = `Cannot save to ${this.#path} (${fileProblem(error)}). You can still play.`;
      if (!this.#warned) this.#onWarning(problem);
      this.#warned = true;
    }
  };

  /** The file is read afresh each time, since another game may be saving to it too. */
  #merged(text: string): string {
    const found = statOf(this.#path) ? readWhole(this.#path) : Buffer.alloc(0);
    const old = this.#converted?.found.equals(found) ? this.#converted.text : found.toString();
    const at = this.#ours === '' ? -1 : old.lastIndexOf(this.#ours);
    const rest = old.slice(at + this.#ours.length);
    // A record with no moves yet is also the start of one that another copy has played on.
    if (at >= 0 && /^\s*(\[|$)/.test(rest)) return old.slice(0, at) + text + rest;
    return old.trim() === '' ? text : `${old.trimEnd()}\n\n${text}`;
  }
}
