import { capitalised } from '@inarow/session';
import type { Reply } from '@inarow/session/remote';
import { useState, type ReactNode } from 'react';
import type { App } from '../../ui/app-context.js';
import { Form } from '../../ui/form.js';

interface Props {
  /** The server's own words. */
  readonly why: string;
  readonly onCode: (code: string) => void;
  readonly onBack: () => void;
}

/** Asks for the invitation code of a server that its operator has closed. */
export function CodeForm({ why, onCode, onBack }: Props): ReactNode {
  const [value, set] = useState('');
  const help = 'Whoever runs the server can tell you. It is needed only once.';
  return (
    <Form
      title="Invitation code"
      panelTitle={capitalised(why)}
      fields={[{ kind: 'text', label: 'Code', placeholder: 'type or paste it', help, value, set }]}
      submit={['go on', () => void (value.trim() && onCode(value))]}
      onBack={onBack}
    />
  );
}

/** Makes an attempt, and again with each code that the user gives for as long as one is asked for. */
export async function withCode<Value>(
  { open, back }: Pick<App, 'open' | 'back'>,
  attempt: (code?: string) => Promise<Reply<Value>>,
): Promise<Reply<Value>> {
  let reply = await attempt();
  while (!reply.ok && reply.error.code === 'closed') {
    const { message } = reply.error;
    const code = await new Promise<string | null>((resolve) =>
      open(<CodeForm why={message} onCode={resolve} onBack={() => resolve(null)} />),
    );
    back();
    if (code === null) break;
    reply = await attempt(code);
  }
  return reply;
}
