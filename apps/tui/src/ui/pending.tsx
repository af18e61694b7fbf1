import { capitalised } from '@inarow/session';
import type { ReactNode } from 'react';
import { paint } from '../draw/style.js';
import { wrap } from '../draw/text.js';
import { useSpinner } from '../screens/game/status.js';
import { useApp } from './app-context.js';
import { Lines } from './lines.js';
import { Page, useBody, type Bindings } from './page.js';
import { Panel } from './panel.js';
import { useTerminal } from './terminal.js';

interface Props {
  readonly title: string;
  readonly note?: string | undefined;
  readonly problem?: string | undefined;
  readonly bindings?: Bindings;
}

/** A page that waits for a server, or says why it has waited in vain. */
export function Pending({ title, note, problem, bindings = [] }: Props): ReactNode {
  const { back } = useApp();
  const { theme } = useTerminal();
  const body = useBody();
  const spinner = useSpinner(!problem, theme);
  const width = Math.min(70, body.width - 4);
  const told = [...wrap(note ?? '', width).map((line) => paint(line, theme.key)), ''];
  const lines = problem
    ? wrap(capitalised(problem), width).map((line) => paint(line, theme.error))
    : [`Connecting ${spinner}`];
  return (
    <Page
      title={title}
      bindings={[...bindings, { keys: ['escape'], hint: ['esc', 'back'], run: back }]}
    >
      <Panel {...body} centred>
        {note && !problem && <Lines>{told.slice(0, body.height - 3)}</Lines>}
        <Lines>{lines.slice(0, body.height - 2)}</Lines>
      </Panel>
    </Page>
  );
}
