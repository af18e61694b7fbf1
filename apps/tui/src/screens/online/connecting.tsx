import type { Refusal, RemoteHost } from '@inarow/session/remote';
import { useEffect, useState, type ReactNode } from 'react';
import { messageOf } from '../../cli/run.js';
import type { Visitor } from '../../club/visitor.js';
import type { Lobby } from '../../online/lobby.js';
import { refusalIn } from '../../online/refusal.js';
import { useApp } from '../../ui/app-context.js';
import { shortcut } from '../../ui/page.js';
import { Pending } from '../../ui/pending.js';
import { CodeForm } from './code.js';

interface Props {
  /** `code` is what the user has typed, after a closed server has asked for it. */
  readonly attempt: (lobby: Lobby, code?: string) => Promise<RemoteHost>;
  /** For a match on the user's list: takes it off the list. */
  readonly forget?: () => Promise<void>;
  /** The club that the match is opened from. */
  readonly visitor?: Visitor;
  /** Why the user is being taken there. */
  readonly note?: string | undefined;
}

interface Problem {
  readonly text: string;
  readonly refusal: Refusal | undefined;
}

/** Waits for a server, and gives way to the match. If that fails, it says why. */
export function Connecting({ attempt, forget, visitor, note }: Props): ReactNode {
  const { online, back } = useApp();
  const [problem, setProblem] = useState<Problem | null>(null);
  const [code, setCode] = useState<string>();
  useEffect(() => void (note && online.ring()), [online, note]);
  useEffect(() => {
    if (problem !== null) return;
    let isWanted = true;
    online
      .lobby()
      .then((lobby) => attempt(lobby, code))
      .then(
        (host) => (isWanted ? online.enter(host, visitor) : host.close()),
        (error: unknown) =>
          isWanted && setProblem({ text: messageOf(error), refusal: refusalIn(error) }),
      );
    return () => void (isWanted = false);
  }, [online, attempt, problem, code, visitor]);

  if (problem?.refusal?.code === 'closed') {
    const retry = (typed: string): void => (setCode(typed), setProblem(null));
    return <CodeForm why={problem.refusal.message} onCode={retry} onBack={back} />;
  }
  return (
    <Pending
      title="Online"
      note={note}
      problem={problem?.refusal?.message ?? problem?.text}
      bindings={[
        problem && shortcut('enter', 'try again', () => setProblem(null)),
        problem && forget && shortcut('x', 'take it off my list', () => forget().then(back)),
      ]}
    />
  );
}
