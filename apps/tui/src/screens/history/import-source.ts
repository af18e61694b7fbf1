import { InarowError } from '@inarow/engine';
import type { ImportFile } from '@inarow/session/files';
import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { fileProblem, readWhole } from '../../cli/files.js';
import { statOf } from '../../files/paths.js';

const GAME_FILE = /\.(inarow|sgf|psq|rec|pos|lib)$/i;
const LIKE_A_PATH = /^(~|\.{0,2}\/|[a-z]:\\|file:)|^[^\n#[(]*\.[a-z]{2,6}$/i;
const MOST_LISTED = 200;

/** The paths that some text may stand for. A terminal quotes or escapes that of a dropped file. */
function pathsOf(text: string): string[] {
  const unquoted = text.replace(/^(['"])(.*)\1$/, '$2').replace(/^~(?=[/\\])/, () => homedir());
  try {
    return [fileURLToPath(unquoted)];
  } catch {
    return [text, unquoted.replace(/\\(.)/g, '$1'), unquoted];
  }
}

function fileAt(path: string): ImportFile {
  return {
    name: basename(path),
    // Reading has the same limit, and gives its own reason.
    size: 0,
    async read() {
      try {
        // Reading a pipe or the terminal itself would never end.
        const stats = statOf(path);
        if (stats && !stats.isFile() && !stats.isDirectory())
          throw new Error('it is not an ordinary file');
        return readWhole(path);
      } catch (error) {
        throw new InarowError('bad-argument', fileProblem(error));
      }
    },
  };
}

/** The file that the text names, or else the text itself, as moves, a record or a link. */
export function sourceOf(text: string): ImportFile {
  const trimmed = text.trim();
  const asText = { size: text.length, read: async () => text };
  if (/[\n\r]/.test(trimmed)) return asText;
  const paths = pathsOf(trimmed);
  const found = paths.find((path) => statOf(path));
  if (found !== undefined) return fileAt(found);
  return LIKE_A_PATH.test(paths.at(-1)!) ? fileAt(paths.at(-1)!) : asText;
}

/** The game files in the current folder, by name. */
export function gameFilesHere(): string[] {
  try {
    return readdirSync('.')
      .filter((name) => GAME_FILE.test(name))
      .sort()
      .slice(0, MOST_LISTED);
  } catch {
    return [];
  }
}
