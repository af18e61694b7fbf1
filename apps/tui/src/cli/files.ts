import { closeSync, openSync, readSync } from 'node:fs';
import { messageOf } from './run.js';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'a file is in the way',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the disk is read-only',
  ELOOP: 'its links go round in a circle',
  ENAMETOOLONG: 'the name is too long',
};

export const codeOf = (error: unknown): string | undefined =>
  (error as NodeJS.ErrnoException | undefined)?.code;

/** Why a file could not be read or written, in plain words. */
export const fileProblem = (error: unknown): string =>
  REASONS[codeOf(error) ?? ''] ?? messageOf(error);

const LARGEST_FILE_MB = 32;
const CHUNK_BYTES = 2 ** 16;

/** Throws if a file of this many bytes is too large to hold in memory. */
export function requireReadableWhole(size: number): void {
  if (size > LARGEST_FILE_MB * 2 ** 20) throw new Error(`it is larger than ${LARGEST_FILE_MB} MB`);
}

/** A file's bytes, up to a limit. They are counted as they come, since a pipe has no size to ask. */
export function readWhole(path: string): Buffer {
  const file = openSync(path, 'r');
  try {
    const chunks: Buffer[] = [];
    for (let total = 0; ; total += chunks.at(-1)!.length) {
      requireReadableWhole(total);
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(file, chunk);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(length < CHUNK_BYTES ? Buffer.from(chunk.subarray(0, length)) : chunk);
    }
  } finally {
    closeSync(file);
  }
}
