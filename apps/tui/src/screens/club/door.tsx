import { isLoopback, readServerAddress } from '@inarow/session/online';
import { useEffect, useState, type ReactNode } from 'react';
import { lastServer, rememberServer, THIS_MACHINE } from '../../club/address.js';
import type { Arrival } from '../../club/visitor.js';
import { useApp } from '../../ui/app-context.js';
import { Form } from '../../ui/form.js';
import { shortcut } from '../../ui/page.js';
import { Pending } from '../../ui/pending.js';
import { addressField } from '../online/address.js';
import { useNameField } from '../online/name-field.js';
import { useAnswer } from './hooks.js';

interface Props {
  readonly server: string;
  readonly name?: string | undefined;
  readonly aim?: Arrival['aim'];
  /** Offered if the server does not answer. */
  readonly other?: () => void;
}

/** Waits for a server, and gives way to its lobby. */
export function Arriving({ server, name, aim, other }: Props): ReactNode {
  const { online, store } = useApp();
  const [tries, setTries] = useState(0);
  const { value, problem } = useAnswer(String(tries), () => online.visitor(server));
  useEffect(() => {
    if (!value) return;
    void rememberServer(store, server);
    value.arrive({ name }, aim ?? {});
  }, [value, store, server, name, aim]);
  return (
    <Pending
      title="Lobby"
      problem={problem && isLoopback(server) ? `${problem} (inarow serve starts one)` : problem}
      bindings={[
        !!problem && shortcut('enter', 'try again', () => setTries(tries + 1)),
        other && shortcut('s', 'another server', other),
      ]}
    />
  );
}

/** Asks which server's lobby to open. */
export function ServerForm(): ReactNode {
  const { open, back } = useApp();
  const name = useNameField();
  const [address, setAddress] = useState('');
  const [problem, setProblem] = useState<string>();
  function go(): void {
    const server = readServerAddress(address.trim() || THIS_MACHINE);
    if (!server.ok) return setProblem(server.error.message);
    if (!name.problem) open(<Arriving server={server.value} name={name.typed} />);
  }
  const set = (value: string): void => (setAddress(value), setProblem(undefined));
  const server = { ...addressField(address, problem, set), placeholder: THIS_MACHINE };
  return (
    <Form
      title="Lobby"
      panelTitle="Every server has a lobby, with its own players and ratings"
      fields={[{ ...server, label: 'Server' }, name]}
      submit={['open the lobby', go]}
      advances
      onBack={back}
    />
  );
}

/** The way from Home to the lobby of the last server. The first time, it asks for one. */
export function Door(): ReactNode {
  const { open, back, store } = useApp();
  const [server, setServer] = useState<string | null>();
  useEffect(() => void lastServer(store).then(setServer), [store]);
  if (server === undefined) return null;
  if (server === null) return <ServerForm />;
  return <Arriving server={server} other={() => (back(), open(<ServerForm />))} />;
}
