import { InarowError, streamRecords, type GameRecord } from '@inarow/engine';
import { formatOf } from '@inarow/engine/internal';
import { accessSync, closeSync, constants, fstatSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileProblem } from '../cli/files.js';
import { withLock } from './lock.js';
import { statOf } from './paths.js';
import { readRange, removeLeftovers, requireWritable } from './shared-file.js';

const CHUNK_BYTES = 2 ** 16;

/**
 * A file as it stands at one moment, a chunk at a time. Other writers change only its end in place,
 * so the lock is held just long enough to read that.
 */
function* chunksOf(path: string): Generator<Buffer> {
  const { descriptor, endAt, end } = withLock(path, () => {
    const descriptor = openSync(path, 'r');
    const { size } = fstatSync(descriptor);
    const endAt = Math.max(0, size - CHUNK_BYTES);
    return { descriptor, endAt, end: readRange(descriptor, endAt, size) };
  });
  try {
    for (let at = 0; at < endAt; at += CHUNK_BYTES) {
      yield readRange(descriptor, at, Math.min(endAt, at + CHUNK_BYTES));
    }
    yield end;
  } finally {
    closeSync(descriptor);
  }
}

/**
 * Throws unless games can be added to a file and then read back: it must be writable, and new,
 * blank or readable to its end. `game` is for records that name none. A device or a pipe passes.
 */
export async function requireGamesFile(
  path: string,
  game?: string,
  onRecord?: (record: GameRecord) => void,
): Promise<void> {
  if (path === '' || path === '-') throw new Error('that is not the name of a file');
  const stats = statOf(path);
  if (stats?.isDirectory()) throw new Error('it is a folder');
  const folder = path.endsWith('/') ? path : dirname(path);
  if (!statOf(folder)?.isDirectory()) throw new Error('there is no such folder');
  if (stats && !stats.isFile()) return;
  if (stats) {
    requireWritable(stats);
    accessSync(path, constants.W_OK);
  }
  withLock(path, () => removeLeftovers(path));
  if (!stats) return;

  // The first chunk may be a few bytes only.
  const [first, second = Buffer.alloc(0)] = chunksOf(path);
  const format = formatOf(Buffer.concat([first!, second]), { game, name: path });
  if (format !== 'text') throw new Error(`records cannot be added to a .${format} file`);
  let hasGames = false;
  for await (const record of streamRecords(chunksOf(path), { game })) {
    const { warnings } = record;
    // Saving may rewrite the file, and would then lose what reading left out.
    if (warnings) throw new Error(`it could not be written back as it is: ${warnings[0]!.message}`);
    hasGames = true;
    onRecord?.(record);
  }
  if (hasGames) return;
  for (const chunk of chunksOf(path)) {
    if (chunk.toString().trim() !== '') throw new Error('it holds something other than games');
  }
}

/** The error with which a command refuses the file of its `--save`. */
export const cannotSave = (path: string, error: unknown): InarowError =>
  new InarowError('bad-argument', `cannot save to ${path}: ${fileProblem(error)}`);
