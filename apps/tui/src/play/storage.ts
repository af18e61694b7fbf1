import { MatchStore, SYSTEM, type Storage } from '@inarow/session';
import envPaths from 'env-paths';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { codeOf, fileProblem } from '../cli/files.js';
import type { Confirm } from '../files/lock.js';
import { realPath, statOf } from '../files/paths.js';

/** A file is written under this name and then renamed. The lock lets one name serve every writer. */
const UNFINISHED = '.inarow-saving';
/** The first release gave each unfinished file a name of its own, and left it there after a kill. */
const OLD_UNFINISHED = /^(.+\.inarow|settings\.json|latest)\.\d+$/;
const ABANDONED_MS = 60_000;
/** It holds the tokens with which the user plays online, so nobody else may read it. */
const SECRETS = 'online.json';

/** Node's own recursive mkdir never returns where a disk refuses with ENOENT, as /proc does. */
export function makeFolder(path: string): void {
  if (existsSync(path)) return;
  if (dirname(path) !== path) makeFolder(dirname(path));
  try {
    mkdirSync(path);
  } catch (error) {
    // Another copy of the program may have just made it.
    if (codeOf(error) !== 'EEXIST') throw error;
  }
}

/** Removes the unfinished files that kills have left in a folder. The caller holds the lock. */
function removeLeftovers(folder: string): void {
  for (const name of statOf(folder)?.isDirectory() ? readdirSync(folder) : []) {
    if (name !== UNFINISHED && !OLD_UNFINISHED.test(name)) continue;
    const age = Date.now() - (statOf(join(folder, name))?.mtimeMs ?? Infinity);
    if (name === UNFINISHED || age > ABANDONED_MS) rmSync(join(folder, name), { force: true });
  }
}

/** Replaces a file all at once, so that a kill leaves either the old text or the new. */
function replaceFile(path: string, text: string, confirm: Confirm): void {
  makeFolder(dirname(path));
  const target = realPath(path);
  const unfinished = join(dirname(target), UNFINISHED);
  const mode = basename(path) === SECRETS ? 0o600 : statOf(target)?.mode;
  confirm();
  try {
    writeFileSync(unfinished, text, { flush: true, mode });
  } catch (error) {
    rmSync(unfinished, { force: true });
    throw error;
  }
  confirm();
  renameSync(unfinished, target);
}

/** Files in a folder, which several copies of the program can use at once. */
export function folderStorage(home: string): Storage {
  const explained = (error: unknown): unknown =>
    codeOf(error) ? new Error(`${home}: ${fileProblem(error)}`, { cause: error }) : error;
  function at<Value>(key: string, act: (path: string) => Value, ifMissing?: Value): Value {
    try {
      return act(join(home, key));
    } catch (error) {
      if (ifMissing !== undefined && codeOf(error) === 'ENOENT') return ifMissing;
      throw explained(error);
    }
  }
  let confirmLock: Confirm = () => undefined;
  let isTidy = false;
  return {
    read: (key) => at<Uint8Array | null>(key, (path) => readFileSync(path), null),
    list: (folder) => at(folder, (path) => readdirSync(path), []),
    write: (key, text) => at(key, (path) => replaceFile(path, text, confirmLock)),
    rename: (key, newKey) => at(key, (path) => renameSync(path, join(home, newKey))),
    remove: (key) => at(key, (path) => rmSync(path, { force: true })),
    async exclusive(job) {
      at('', makeFolder);
      // Loading the lock delays signals, so it is left until there is something to write.
      const { withLockAsync } = await import('../files/lock.js');
      return withLockAsync(join(home, 'store'), (confirm) => {
        confirmLock = confirm;
        if (!isTidy) for (const folder of ['', 'matches']) at(folder, removeLeftovers);
        isTidy = true;
        return job();
      }).catch((error: unknown) => Promise.reject(explained(error) as Error));
    },
  };
}

/** Where settings and saved games live. */
export function homeFolder(): string {
  if (process.env.INAROW_HOME) return resolve(process.env.INAROW_HOME);
  const { data } = envPaths('inarow', { suffix: '' });
  // The XDG specification has a relative `XDG_DATA_HOME` ignored, and env-paths does not see to that.
  return isAbsolute(data) ? data : join(homedir(), '.local/share/inarow');
}

/** When a file or a folder of the store last changed. A folder does with each file that is saved in it. */
export const changeTimeOf = (key: string): number | undefined =>
  statOf(join(homeFolder(), key))?.mtimeMs;

export const openStore = (onWarning: (message: string) => void): MatchStore =>
  new MatchStore(folderStorage(homeFolder()), onWarning, SYSTEM);
