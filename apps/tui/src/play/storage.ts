import type { Storage } from '@inarow/session';
import envPaths from 'env-paths';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { codeOf, fileProblem } from '../cli/files.js';

/** Where settings and saved games live. */
export const homeFolder = (): string =>
  resolve(process.env.INAROW_HOME || envPaths('inarow', { suffix: '' }).data);

/** Node's own recursive mkdir never returns where a disk refuses with ENOENT, as /proc does. */
function makeFolder(path: string): void {
  if (existsSync(path)) return;
  if (dirname(path) !== path) makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    // Another copy of the program may have just made it.
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

/** Files in a folder. Each call is synchronous, so a move is on the disk before the next is read. */
export function folderStorage(home: string): Storage {
  function at<Value>(key: string, act: (path: string) => Value, ifMissing?: Value): Value {
    try {
      return act(join(home, key));
    } catch (error) {
      if (ifMissing !== undefined && codeOf(error) === 'ENOENT') return ifMissing;
      throw new Error(`${home}: ${fileProblem(error)}`, { cause: error });
    }
  }
  return {
    read: (key) => at<Uint8Array | null>(key, (path) => readFileSync(path), null),
    list: (folder) => at(folder, (path) => readdirSync(path), []),
    write: (key, text) =>
      at(key, (path) => {
        makeFolder(dirname(path));
        writeFileAtomic.sync(path, text);
      }),
    rename: (key, newKey) => at(key, (path) => renameSync(path, join(home, newKey))),
    remove: (key) => at(key, (path) => rmSync(path, { force: true })),
  };
}
