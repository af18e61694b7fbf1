import type { MoveMark } from '@inarow/engine';
import { LONGEST_STUDY_NAME, type StudyBoard } from '@inarow/session/study';
import { useState, type ReactNode } from 'react';
import { reasonIn } from '../../play/words.js';
import { useApp } from '../../ui/app-context.js';
import { Form, type Field } from '../../ui/form.js';
import { Preview } from '../../ui/preview.js';

interface Props {
  readonly board: StudyBoard;
}

/** Asks for the mark of the current move. */
export function MarkMenu({ board }: Props): ReactNode {
  const { back } = useApp();
  const { moveMarks, position, round } = board.state;
  function choose(mark: MoveMark): void {
    back();
    board.toggleMark(mark);
  }
  const fields = moveMarks.map(({ id, label, pressed }, at): Field => ({
    kind: 'action',
    label: `${at + 1}  ${`${position.lastMove}${id}`.padEnd(8)} ${label}${pressed ? ' ✓' : ''}`,
    help: pressed ? 'Choosing it again takes it off.' : '',
    run: () => choose(id),
  }));
  return (
    <Form
      title="Mark"
      fields={fields}
      first={Math.max(
        0,
        moveMarks.findIndex(({ pressed }) => pressed),
      )}
      submit={['choose', back]}
      onBack={back}
      bindings={moveMarks.map(({ id }, at) => ({ keys: [`${at + 1}`], run: () => choose(id) }))}
      aside={(size) => <Preview position={position} sides={round.seats} {...size} />}
    />
  );
}

export function Rename({ board }: Props): ReactNode {
  const { back, tell } = useApp();
  const [name, setName] = useState('');
  const present = board.state.study.name;
  function rename(): void {
    const refusal = reasonIn(board.rename(name.trim() || present));
    if (refusal) tell(refusal);
    else back();
  }
  const field: Field = {
    ...{ kind: 'text', label: 'Name', value: name, placeholder: present, set: setName },
    help: `Up to ${LONGEST_STUDY_NAME} characters. → brings in the present name.`,
  };
  return (
    <Form
      title="Rename"
      fields={[field]}
      submit={['rename', rename]}
      onBack={back}
      bindings={[{ keys: ['right'], run: () => setName(name || present) }]}
    />
  );
}
