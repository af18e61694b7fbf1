import { ABOUT } from '@inarow/session';
import type { ReactNode } from 'react';
import manifest from '../../../package.json' with { type: 'json' };
import { useApp } from '../../ui/app-context.js';
import { useTerminal } from '../../ui/terminal.js';
import { Page, useBody } from '../../ui/page.js';
import { Scroller } from '../../ui/scroller.js';
import { logo } from '../logo.js';
import { prose } from './pages.js';

const MORE = 'Run inarow --help for the browser app, analysis and matches between bots.';

export function About(): ReactNode {
  const { back } = useApp();
  const { theme } = useTerminal();
  const body = useBody();
  const width = body.width - 6;
  const lines = [
    '',
    ...logo(theme, { width, height: body.height }),
    '',
    ...prose([...ABOUT, MORE], width),
  ];
  return (
    <Page
      title="About"
      bindings={[{ keys: ['escape', 'enter', 'q'], hint: ['esc', 'back'], run: back }]}
    >
      <Scroller
        title={`Version ${manifest.version}`}
        lines={lines.map((line) => `  ${line}`)}
        {...body}
      />
    </Page>
  );
}
