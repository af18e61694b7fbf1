import { Resumption, type Ledger, type Plan } from '@inarow/arena';
import { InarowError } from '@inarow/engine';
import { fileProblem } from '../cli/files.js';
import { requireGamesFile } from './games-file.js';
import { statOf } from './paths.js';
import { SharedFile } from './shared-file.js';

/** Room for any one record of an arena. */
const TAIL_BYTES = 2 ** 20;
const RECORD_START = '\n\n[';

/** Removes the record that a match was writing when it was killed. That game is played again. */
function trimUnfinished(file: SharedFile, resumption: Resumption): boolean {
  const from = Math.max(0, file.size - TAIL_BYTES);
  const tail = file.read(from, file.size);
  const found = tail.lastIndexOf(RECORD_START);
  if (found < 0 && from > 0) return false;
  const start = found < 0 ? 0 : found + RECORD_START.length - 1;
  const isCut = start < tail.length && resumption.isCutShort(tail.subarray(start).toString());
  if (isCut) file.replace(from + start, file.size, Buffer.alloc(0));
  return isCut;
}

/**
 * Reads how far a match has come from the file that it saves to. With no `hasSeed`, the plan takes the
 * file's. A file that is missing or empty is that of a match which has yet to finish a game.
 */
export async function resumeFrom(
  path: string,
  plan: Plan,
  hasSeed: boolean,
  warn: (message: string) => void,
): Promise<{ plan: Plan; ledger: Ledger }> {
  const resumption = new Resumption(plan, hasSeed);
  try {
    const stats = statOf(path);
    if (stats && !stats.isFile()) throw new Error('it is not an ordinary file');
    if (stats && SharedFile.edit(path, (file) => trimUnfinished(file, resumption))) {
      warn(`the last game in ${path} was only partly saved, and will be played again`);
    }
    await requireGamesFile(path, undefined, resumption.add);
    return resumption.finish();
  } catch (error) {
    throw new InarowError('bad-argument', `cannot resume from ${path}: ${fileProblem(error)}`);
  }
}
