import { InarowError } from '@inarow/engine';
import { readlinkSync, realpathSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { codeOf } from '../cli/files.js';

/** Leaves room for a suffix within the 255 bytes that a file's name may have. */
const LONGEST_STEM = 60;

/** What is at a path, or undefined if nothing can be found there. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** A path with every symbolic link followed. The folder must exist, but the file need not. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
  }
  const folder = realpathSync.native(dirname(path));
  let target;
  try {
    target = readlinkSync(path);
  } catch {
    return join(folder, basename(path));
  }
  // `join` would drop a ".." together with the name before it, which may be a link too.
  return realPath(isAbsolute(target) ? target : folder + sep + target);
}

/** The path of a hidden file of ours beside a user's, such as `.games.txt.inarow-lock`. */
export const companionOf = (path: string, purpose: string): string =>
  join(dirname(path), `.${basename(path).slice(0, LONGEST_STEM)}.inarow-${purpose}`);

/** Whether two paths lead to one ordinary file, or will once it is written. */
export function isSameFile(one: string, other: string): boolean {
  const [a, b] = [statOf(one), statOf(other)];
  if (a && b) return a.isFile() && a.dev === b.dev && a.ino === b.ino;
  try {
    return realPath(one) === realPath(other);
  } catch {
    return resolve(one) === resolve(other);
  }
}

/** Refuses a log that would be written into a file of games. `files` holds those by their flags. */
export function requireSeparateLog(
  log: string | undefined,
  files: Readonly<Record<string, string | true | undefined>>,
): void {
  for (const [flag, path] of Object.entries(files)) {
    if (log === undefined || typeof path !== 'string' || !isSameFile(path, log)) continue;
    throw new InarowError('bad-argument', `${flag} and --log name the same file, ${log}`);
  }
}
