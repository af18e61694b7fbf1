import { capitalised } from '@inarow/session';
import type { RemoteHost } from '@inarow/session/remote';
import { useEffect, useState, type ReactNode } from 'react';
import { messageOf } from '../../cli/run.js';
import { paint } from '../../draw/style.js';
import { wrap } from '../../draw/text.js';
import type { Lobby } from '../../online/lobby.js';
import { useApp } from '../../ui/app-context.js';
import { Lines } from '../../ui/lines.js';
import { Page, shortcut, useBody } from '../../ui/page.js';
import { Panel } from '../../ui/panel.js';
import { useTerminal } from '../../ui/terminal.js';
import { useSpinner } from '../game/status.js';

interface Props {
  readonly attempt: (lobby: Lobby) => Promise<RemoteHost>;
  /** For a match on the user's list: takes it off the list. */
  readonly forget?: () => Promise<void>;
}

/** Waits for a server, and gives way to the match. If that fails, it says why. */
export function Connecting({ attempt, forget }: Props): ReactNode {
  const { online, back } = useApp();
  const { theme } = useTerminal();
  const body = useBody();
  const [problem, setProblem] = useState<string | null>(null);
  const spinner = useSpinner(problem === null, theme);
  useEffect(() => {
    if (problem !== null) return;
    let isWanted = true;
    online
      .lobby()
      .then(attempt)
      .then(
        (host) => (isWanted ? online.enter(host) : host.close()),
        (error: unknown) => isWanted && setProblem(messageOf(error)),
      );
    return () => void (isWanted = false);
  }, [online, attempt, problem]);

  const failed = problem !== null;
  const lines = failed
    ? wrap(capitalised(problem), Math.min(70, body.width - 4)).slice(0, body.height - 2)
    : [`Connecting ${spinner}`];
  return (
    <Page
      title="Online"
      bindings={[
        failed && shortcut('enter', 'try again', () => setProblem(null)),
        failed && forget && shortcut('x', 'take it off my list', () => forget().then(back)),
        { keys: ['escape'], hint: ['esc', 'back'], run: back },
      ]}
    >
      <Panel {...body} centred>
        <Lines>{lines.map((line) => paint(line, failed ? theme.error : {}))}</Lines>
      </Panel>
    </Page>
  );
}
