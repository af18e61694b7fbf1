import { gameTitle, startMatch, type Setup, sampleOf } from '@inarow/session';
import { useState, type ReactNode } from 'react';
import { useApp } from '../../ui/app-context.js';
import { Form } from '../../ui/form.js';
import { useTerminal } from '../../ui/terminal.js';
import { Preview } from '../../ui/preview.js';
import { setupFields } from './fields.js';

export function SetupForm({ initial }: { readonly initial: Setup }): ReactNode {
  const { play, back, rememberSetup, store } = useApp();
  const { theme } = useTerminal();
  const [setup, change] = useState(initial);
  const position = sampleOf(setup.game);
  const start = (): void => {
    const started = startMatch(setup, store.environment);
    // What stands in the way is already on show.
    if (!started.ok) return;
    rememberSetup(setup);
    play(started.value);
  };
  return (
    <Form
      title="New game"
      panelTitle={gameTitle(position.game)}
      fields={setupFields(setup, theme, change)}
      submit={['start', start]}
      onBack={back}
      aside={(size) => <Preview position={position} {...size} />}
    />
  );
}
