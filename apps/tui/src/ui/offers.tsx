// The session's offers as keys: a refused one says why, and one with a question asks it first.
import type { Offer } from '@inarow/session';
import type { ReactNode } from 'react';
import { wrap } from '../draw/text.js';
import { useApp, type App } from './app-context.js';
import { Lines } from './lines.js';
import { Page, shortcut, useBody, type Binding } from './page.js';
import { Panel } from './panel.js';

/** It may resolve to a `Result`, whose refusal is then shown. */
type Run = () => unknown;

/** Runs a command, and tells the user if it turns out to be refused. */
export async function runAndReport({ tell }: App, run: Run): Promise<void> {
  const outcome = (await run()) as { error?: Error } | null | undefined;
  if (outcome?.error) tell(outcome.error.message);
}

interface Props {
  readonly offer: Pick<Offer, 'label' | 'question'>;
  readonly run: Run;
}

export function Question({ offer, run }: Props): ReactNode {
  const app = useApp();
  const body = useBody();
  function confirm(): void {
    app.back();
    void runAndReport(app, run);
  }
  return (
    <Page
      title={offer.label}
      bindings={[
        shortcut('y', 'yes', confirm),
        { keys: ['n', 'escape'], hint: ['n', 'no'], run: app.back },
      ]}
    >
      <Panel {...body} centred>
        <Lines>
          {[...wrap(offer.question!, Math.min(60, body.width - 4)), '', 'Press y or n.']}
        </Lines>
      </Panel>
    </Page>
  );
}

export function perform(app: App, offer: Offer, run: Run): void {
  if (offer.refusal !== null) app.tell(offer.refusal);
  else if (offer.question !== null) app.open(<Question offer={offer} run={run} />);
  else void runAndReport(app, run);
}

/** The key line lists the key only while the offer is open. A hidden offer has no key. */
export function offerKey(
  app: App,
  offer: Offer,
  key: string,
  run: Run,
  rest: Partial<Binding> = {},
): Binding | null {
  if (offer.hidden) return null;
  const binding = {
    ...shortcut(key, offer.label.toLowerCase(), () => perform(app, offer, run)),
    ...rest,
  };
  return offer.refusal === null ? binding : { ...binding, hint: undefined };
}
