import { fileProblem } from '../cli/files.js';
import { AppendFile } from './append-file.js';
import { cannotSave, requireGamesFile } from './games-file.js';
import { statOf } from './paths.js';
import { SharedFile } from './shared-file.js';

/** Where an arena puts the record of each game as it ends. */
export type ArenaFile = Pick<AppendFile, 'append' | 'hasFailed' | 'close'>;

/** Opens the file of `arena --save`, or refuses it. A later failure gives one warning. */
export async function openArenaFile(
  path: string,
  warn: (message: string) => void,
  isChecked = false,
): Promise<ArenaFile> {
  try {
    if (!isChecked) await requireGamesFile(path);
  } catch (error) {
    throw cannotSave(path, error);
  }
  // Opening it proves that it takes UTF-8. A device or a pipe is never replaced, and needs no lock.
  const opened = new AppendFile(path, warn);
  if (!statOf(path)?.isFile()) return opened;
  opened.close();

  let hasFailed = false;
  return {
    get hasFailed(): boolean {
      return hasFailed;
    },
    append(record): void {
      try {
        SharedFile.edit(path, (file) => file.append(Buffer.from(record)));
      } catch (error) {
        if (!hasFailed) warn(`cannot write ${path}: ${fileProblem(error)}; the match goes on`);
        hasFailed = true;
      }
    },
    close: () => undefined,
  };
}
