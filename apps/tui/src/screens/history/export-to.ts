import { printable } from '@inarow/engine/internal';
import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { codeOf, fileProblem } from '../../cli/files.js';
import type { Notice } from '../../ui/page.js';

/** Writes text to the current folder, under `wanted` or a name like it that no file has. */
export async function exportTo(
  wanted: string,
  text: string | AsyncIterable<string>,
): Promise<Notice> {
  for (let copy = 1; ; copy++) {
    const name = wanted.replace(/(?=\.\w+$)/, copy === 1 ? '' : `-${copy}`);
    try {
      await writeFile(name, text, { flag: 'wx' });
      return { text: printable(`Exported to ${resolve(name)}`), tone: 'accent' };
    } catch (error) {
      if (codeOf(error) === 'EEXIST') continue;
      return { text: `Cannot write ${name}: ${fileProblem(error)}.`, tone: 'error' };
    }
  }
}
