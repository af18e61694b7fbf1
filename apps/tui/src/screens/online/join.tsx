import { unwrap } from '@inarow/engine/internal';
import { gameTitle, whyBadName, type MatchStore, type OpenMatch } from '@inarow/session';
import { readMatchLink } from '@inarow/session/online';
import type { RemoteHost } from '@inarow/session/remote';
import { useEffect, useState, type ReactNode } from 'react';
import { GUEST, lastName } from '../../online/name.js';
import { useApp, type App } from '../../ui/app-context.js';
import { Form, GAP, type Field } from '../../ui/form.js';
import { runAndReport } from '../../ui/offers.js';
import { useTerminal } from '../../ui/terminal.js';
import { useLookup } from '../../ui/use-lookup.js';
import { useStore } from '../../ui/use-store.js';
import { heading } from '../setup/fields.js';
import { Connecting } from './connecting.js';

export const openMatchesIn = (store: MatchStore): Promise<readonly OpenMatch[]> =>
  store.online.matches();

/** Goes back to a match on the user's list. */
export function resume({ open, store }: App, { link }: OpenMatch): void {
  open(
    <Connecting
      attempt={(lobby) => lobby.open(unwrap(readMatchLink(link)))}
      forget={() => store.online.forgetMatch(link)}
    />,
  );
}

/** The field for the user's name, which starts as the one that they last played under. */
export function useNameField(): Field & { readonly value: string } {
  const { store } = useApp();
  const [typed, set] = useState<string | null>(null);
  useEffect(() => void lastName(store).then((last) => set((now) => now ?? last)), [store]);
  const value = typed ?? '';
  return {
    ...{ kind: 'text', label: 'Your name', placeholder: GUEST, value, set },
    help: 'What the others will see. No account is needed.',
    problem: (value.trim() && whyBadName(value.trim())) || undefined,
  };
}

export const nameIn = ({ value }: { readonly value: string }): string => value.trim() || GUEST;

/** Takes a seat in a match that is already open. */
export function NameForm({ host }: { readonly host: RemoteHost }): ReactNode {
  const app = useApp();
  const name = useNameField();
  function join(): void {
    if (name.problem) return;
    app.back();
    void runAndReport(app, () => host.join(nameIn(name)));
  }
  const { position, online } = useStore(host);
  const panelTitle = `${gameTitle(position.game)}: ${online!.text}`;
  return (
    <Form
      title="Take a seat"
      panelTitle={panelTitle}
      fields={[name]}
      submit={['join', join]}
      onBack={app.back}
    />
  );
}

/** Asks for a link, and lists the matches in which the user already has a seat. */
export function Join({ pasted = '' }: { readonly pasted?: string }): ReactNode {
  const app = useApp();
  const { theme } = useTerminal();
  const name = useNameField();
  const matches = useLookup(openMatchesIn) ?? [];
  const [text, setText] = useState(pasted);
  const [problem, setProblem] = useState<string>();

  const go = (asSpectator: boolean) => (): void => {
    const link = readMatchLink(text);
    if (!link.ok) return setProblem(text.trim() ? link.error.message : 'paste the link first');
    if (!asSpectator && name.problem) return;
    app.open(
      <Connecting
        attempt={(lobby) =>
          asSpectator
            ? lobby.open(link.value, { asSpectator })
            : lobby.join(link.value, nameIn(name))
        }
      />,
    );
  };
  const linkField: Field = {
    ...{ kind: 'text', label: 'Link', placeholder: 'paste it here', value: text, problem },
    help: 'The link that a friend has sent you. Ctrl-U clears it.',
    set(value) {
      // A link that is pasted behind another takes its place.
      const added = value.slice(text.length);
      setText(readMatchLink(added).ok ? added : value);
      setProblem(undefined);
    },
  };
  const fields: Field[] = [
    // With the link in place, the name is all that is left to type.
    ...(pasted ? [name, linkField] : [linkField, name]),
    GAP,
    { kind: 'action', label: 'Join', help: 'If every seat is taken, you watch.', run: go(false) },
    { kind: 'action', label: 'Watch', help: 'Watch without taking a seat.', run: go(true) },
    ...(matches.length > 0 ? [GAP, heading('Your open matches', theme)] : []),
    ...matches.map((match): Field => {
      return {
        kind: 'action',
        label: match.title,
        help: match.link,
        run: () => resume(app, match),
      };
    }),
  ];
  return <Form title="Join" fields={fields} submit={['join', go(false)]} onBack={app.back} />;
}
