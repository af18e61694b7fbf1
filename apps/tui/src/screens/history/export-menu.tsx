import type { Match, Round } from '@inarow/session';
import { exportAs, EXPORT_FORMATS, type ExportFormat } from '@inarow/session/files';
import type { ReactNode } from 'react';
import { useApp } from '../../ui/app-context.js';
import { Form, type Field } from '../../ui/form.js';
import { exportTo } from './export-to.js';

const LABEL_WIDTH = 10;

/** Asks for the format in which to export a match of five in a row. */
export function ExportMenu({ match, round }: { match: Match; round: Round }): ReactNode {
  const app = useApp();
  async function run(format: ExportFormat): Promise<void> {
    app.back();
    const { name, text, warning } = exportAs(format, match, round);
    const notice = await exportTo(name, text);
    const lacks = warning && notice.tone !== 'error' ? `. ${warning}` : '';
    app.tell(notice.text + lacks, notice.tone);
  }
  const fields = EXPORT_FORMATS.map(({ format, label, summary }): Field => ({
    kind: 'action',
    label: label.padEnd(LABEL_WIDTH) + summary,
    help: 'The file goes to the current folder.',
    run: () => void run(format),
  }));
  return <Form title="Export" fields={fields} submit={['export', app.back]} onBack={app.back} />;
}
