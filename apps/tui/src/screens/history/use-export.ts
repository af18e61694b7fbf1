import { printable } from '@inarow/engine/internal';
import { fileNameOf, writeBackup, writeMatch, type Match } from '@inarow/session';
import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { useState } from 'react';
import { codeOf, fileProblem } from '../../cli/files.js';
import { useApp } from '../../ui/app-context.js';
import { shortcut, type Binding, type Notice } from '../../ui/page.js';
import { useInput } from '../../ui/terminal.js';

/** Writes text to the current folder, under `wanted` or a name like it that no file has. */
export async function exportTo(
  wanted: string,
  text: string | AsyncIterable<string>,
): Promise<Notice> {
  for (let copy = 1; ; copy++) {
    const name = wanted.replace(/(?=\.inarow$)/, copy === 1 ? '' : `-${copy}`);
    try {
      await writeFile(name, text, { flag: 'wx' });
      return { text: printable(`Exported to ${resolve(name)}`), tone: 'accent' };
    } catch (error) {
      if (codeOf(error) === 'EEXIST') continue;
      return { text: `Cannot write ${name}: ${fileProblem(error)}.`, tone: 'error' };
    }
  }
}

/** The keys that export a match or everything, and what came of it, which stands until the next key. */
export function useExport(match: Match | undefined): {
  notice: Notice | null;
  exportKey: Binding | undefined;
  exportAllKey: Binding;
} {
  const { store } = useApp();
  const [notice, setNotice] = useState<Notice | null>(null);
  useInput((event) => event.type === 'key' && !['e', 'a'].includes(event.name) && setNotice(null));
  async function run(name: string, text: string | AsyncIterable<string>): Promise<void> {
    setNotice({ text: 'Exporting…', tone: 'muted' });
    setNotice(await exportTo(name, text));
  }
  return {
    notice,
    exportKey: match && shortcut('e', 'export', () => run(fileNameOf(match), writeMatch(match))),
    exportAllKey: shortcut(
      'a',
      'export all',
      () => run('history.inarow', writeBackup(store)),
      true,
    ),
  };
}
