import { printable } from '@inarow/engine/internal';
import { fileNameOf, writeMatch, type Match } from '@inarow/session';
import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { useState } from 'react';
import { codeOf, fileProblem } from '../../cli/files.js';
import { useInput } from '../../ui/terminal.js';
import type { Binding, Notice } from '../../ui/page.js';

/** Writes a match to the current folder, under a name that no file has. */
function exportMatch(match: Match): Notice {
  for (let copy = 1; ; copy++) {
    const name = fileNameOf(match).replace(/(?=\.inarow$)/, copy === 1 ? '' : `-${copy}`);
    try {
      writeFileSync(name, writeMatch(match), { flag: 'wx' });
      return { text: printable(`Exported to ${resolve(name)}`), tone: 'accent' };
    } catch (error) {
      if (codeOf(error) === 'EEXIST') continue;
      return { text: `Cannot write ${name}: ${fileProblem(error)}.`, tone: 'error' };
    }
  }
}

/** The key that exports a match, and what came of it, which stands until the next key. */
export function useExport(match: Match | undefined): {
  notice: Notice | null;
  exportKey: Binding | undefined;
} {
  const [notice, setNotice] = useState<Notice | null>(null);
  useInput((event) => event.type === 'key' && event.name !== 'e' && setNotice(null));
  return {
    notice,
    exportKey: match && {
      keys: ['e'],
      hint: ['e', 'export'],
      run: () => setNotice(exportMatch(match)),
    },
  };
}
