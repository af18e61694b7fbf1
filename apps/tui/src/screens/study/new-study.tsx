import { newGame } from '@inarow/engine';
import { gameTitle, NAMED_GAMES, type Setup } from '@inarow/session';
import { Editor, studyOfPosition } from '@inarow/session/study';
import { useState, type ReactNode } from 'react';
import { useApp } from '../../ui/app-context.js';
import { Form, GAP, type Field } from '../../ui/form.js';
import { Preview } from '../../ui/preview.js';
import { useTerminal } from '../../ui/terminal.js';
import { gameFields, heading } from '../setup/fields.js';
import { CUSTOM, pickable } from '../setup/new-game.js';
import { PickGame } from '../setup/pick-game.js';
import { EditorScreen } from './editor.js';

function StartForm({ initial }: { readonly initial: Setup }): ReactNode {
  const { back, open, study, store } = useApp();
  const { theme } = useTerminal();
  const [setup, change] = useState(initial);
  const position = newGame(setup.game);
  /** Closes this form and the list of games, so that Esc leads back to the studies. */
  const leaveFor = (next: () => void) => (): void => {
    back();
    back();
    next();
  };
  const begin = leaveFor(() => study(studyOfPosition(position, store.environment)));
  const fields: Field[] = [
    {
      ...{ kind: 'action', label: 'Start from the empty board', run: begin },
      help: 'The study is saved from its first move on.',
    },
    {
      ...{ kind: 'action', label: 'Set up a position' },
      help: 'Place the marks yourself, or paste a diagram.',
      run: leaveFor(() => open(<EditorScreen editor={new Editor(position)} />)),
    },
    GAP,
    heading('Rules', theme),
    ...gameFields(setup, change),
  ];
  return (
    <Form
      title="New study"
      panelTitle={gameTitle(position.game)}
      fields={fields}
      submit={['start', begin]}
      onBack={back}
      aside={(size) => <Preview position={position} {...size} />}
    />
  );
}

export function NewStudy(): ReactNode {
  const { open } = useApp();
  return (
    <PickGame
      title="New study"
      rows={[...NAMED_GAMES, CUSTOM].map(pickable)}
      action="choose"
      onPick={({ setup }) => open(<StartForm initial={setup} />)}
    />
  );
}
