import { capitalised } from '@inarow/session';
import { SHORTEST_PASSPHRASE } from '@inarow/session/club';
import { denied } from '@inarow/session/online';
import type { Reply } from '@inarow/session/remote';
import { useState, type ReactNode } from 'react';
import { NOT_THE_SAME } from '../../club/text.js';
import type { Visitor } from '../../club/visitor.js';
import { GUEST } from '../../online/name.js';
import { useApp } from '../../ui/app-context.js';
import { Form, type Field } from '../../ui/form.js';
import { useRequest } from './hooks.js';

interface Entry {
  readonly label: string;
  readonly help: string;
  readonly initial?: string;
  readonly isSecret?: boolean;
}

interface AskProps {
  readonly title: string;
  readonly panelTitle?: string | undefined;
  readonly entries: readonly Entry[];
  readonly send: (...values: string[]) => Promise<Reply<unknown>>;
  /** Said once the server has agreed. */
  readonly done: string;
  /** Whether the screen that holds the form closes it. */
  readonly stays?: boolean;
}

/** A form of texts, all of which are needed. */
function Ask({ title, panelTitle = '', entries, send, done, stays }: AskProps): ReactNode {
  const { back, tell } = useApp();
  const request = useRequest();
  const [values, setValues] = useState(entries.map(({ initial = '' }) => initial));
  const fields = entries.map((entry, at): Field => {
    const set = (value: string): void => setValues(values.with(at, value));
    return { ...entry, kind: 'text', placeholder: 'type it', value: values[at]!, set };
  });
  function submit(): void {
    const empty = entries.find((_, at) => values[at]!.trim() === '');
    if (empty) return tell(`${empty.label} is empty.`);
    request(
      () => send(...values),
      () => stays || (back(), tell(done, 'accent')),
    );
  }
  // A passphrase that is typed at once must not land, in plain view, behind a name that is filled in.
  const first = Math.max(0, values.indexOf(''));
  const action = [title.toLowerCase(), submit] as const;
  return <Form {...{ title, panelTitle, fields, first }} submit={action} advances onBack={back} />;
}

interface Props {
  readonly visitor: Visitor;
}

const secret = (label: string, help: string): Entry => ({ label, help, isSecret: true });

function nameEntry({ mine, wantedName }: Visitor, help: string): Entry {
  const name = mine.state.value?.player.name ?? wantedName ?? '';
  return { label: 'Your name', help, initial: name === GUEST ? '' : name };
}

export const RenameForm = ({ visitor }: Props): ReactNode => (
  <Ask
    title="Change your name"
    entries={[nameEntry(visitor, 'What the others will see, from your next game on.')]}
    send={(name) => visitor.asPlayer(({ code }) => visitor.club.introduce({ name, code }))}
    done="Your name is changed."
  />
);

/** With `why`, it stands in for a screen that needs a kept name, and that takes over afterwards. */
export function KeepForm({ visitor, why }: Props & { readonly why?: string }): ReactNode {
  const keep = async (name: string, passphrase: string, again: string): Promise<Reply<unknown>> =>
    passphrase === again
      ? visitor.asPlayer(({ code }) =>
          visitor.club.act('keep', { name, passphrase }, visitor.me ? {} : { name, code }),
        )
      : denied('malformed', capitalised(NOT_THE_SAME));
  const help = `${SHORTEST_PASSPHRASE} characters or more. Only the server's operator can reset it.`;
  return (
    <Ask
      title="Keep your name"
      panelTitle={why}
      entries={[
        nameEntry(visitor, 'Nobody else can use it then, and you cannot change it.'),
        secret('Passphrase', help),
        secret('The same again', 'Ctrl-U clears it.'),
      ]}
      send={keep}
      done="The name is yours. Sign in with it on any device."
      stays={why !== undefined}
    />
  );
}

export const SignInForm = ({ visitor }: Props): ReactNode => (
  <Ask
    title="Sign in"
    entries={[
      { label: 'Your name', help: 'The name that you have kept on this server.' },
      secret('Passphrase', 'Ctrl-U clears it.'),
    ]}
    send={(name, passphrase) => (visitor.stopSeeking(), visitor.club.signIn(name, passphrase))}
    done="You are signed in."
  />
);

export const DELETED = 'Your account is deleted.';

export const DeleteForm = ({ visitor }: Props): ReactNode => (
  <Ask
    title="Delete your account"
    entries={[secret('Passphrase', 'This cannot be undone.')]}
    send={(passphrase) => visitor.club.deleteAccount(passphrase)}
    done={DELETED}
  />
);
