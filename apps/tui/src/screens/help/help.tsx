import { Box } from 'ink';
import { useState, type ReactNode } from 'react';
import { paint } from '../../draw/style.js';
import { useApp } from '../../ui/app-context.js';
import { useTerminal } from '../../ui/terminal.js';
import { Lines } from '../../ui/lines.js';
import { Page, useBody } from '../../ui/page.js';
import { Pointable } from '../../ui/pointable.js';
import { Scroller } from '../../ui/scroller.js';
import { PAGES } from './pages.js';

/** It opens at the page of `game`: the id of the rules in play, `study` or `lobby`. */
export function Help({ game }: { readonly game?: string | undefined }): ReactNode {
  const { back } = useApp();
  const { theme } = useTerminal();
  const { width, height } = useBody();
  const [page, show] = useState(PAGES.find(({ id }) => id === game) ?? PAGES[0]!);
  const turn = (key: string): void => {
    const steps = key === 'left' || key === 'shift-tab' ? -1 : 1;
    show(PAGES.at((PAGES.indexOf(page) + steps) % PAGES.length)!);
  };
  const lines = page.lines({ width: width - 4, height }, theme).map((line) => ` ${line}`);
  const tabs = (
    <Box>
      {PAGES.filter((each) => width >= 80 || each === page).map((each) => (
        <Pointable key={each.id} onPoint={({ click }) => click && show(each)}>
          <Lines>{each === page ? paint(`[${each.tab}]`, theme.selected) : ` ${each.tab} `}</Lines>
        </Pointable>
      ))}
    </Box>
  );
  return (
    <Page
      title="Help"
      tabs={tabs}
      bindings={[
        { keys: ['right', 'left', 'tab', 'shift-tab'], hint: ['←→', 'topic'], run: turn },
        lines.length > height - 2 && { keys: [], hint: ['↑↓', 'scroll'] },
        { keys: ['escape', 'q', '?'], hint: ['esc', 'back'], run: back },
      ]}
    >
      <Scroller key={page.id} title={page.title} lines={lines} width={width} height={height} />
    </Page>
  );
}
