import {
  fileNameOf,
  hasOtherFormats,
  writeBackup,
  writeMatch,
  type Match,
  type Round,
} from '@inarow/session';
import { useState } from 'react';
import { useApp } from '../../ui/app-context.js';
import { shortcut, type Binding, type Notice } from '../../ui/page.js';
import { useInput } from '../../ui/terminal.js';
import { ExportMenu } from './export-menu.js';
import { exportTo } from './export-to.js';

/** The keys that export a match or everything, and what came of it, which stands until the next key. */
export function useExport(shown: { match: Match; round: Round } | undefined): {
  notice: Notice | null;
  exportKey: Binding | undefined;
  exportAllKey: Binding;
} {
  const { store, open } = useApp();
  const [notice, setNotice] = useState<Notice | null>(null);
  useInput((event) => event.type === 'key' && !['e', 'a'].includes(event.name) && setNotice(null));
  async function run(name: string, text: string | AsyncIterable<string>): Promise<void> {
    setNotice({ text: 'Exporting…', tone: 'muted' });
    setNotice(await exportTo(name, text));
  }
  function exportOne({ match, round }: NonNullable<typeof shown>): void {
    if (!hasOtherFormats(round.position.game))
      return void run(fileNameOf(match), writeMatch(match));
    setNotice(null);
    open(<ExportMenu match={match} round={round} />);
  }
  return {
    notice,
    exportKey: shown && shortcut('e', 'export', () => exportOne(shown)),
    exportAllKey: shortcut(
      'a',
      'export all',
      () => run('history.inarow', writeBackup(store)),
      true,
    ),
  };
}
