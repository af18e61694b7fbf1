import { unwrap } from '@inarow/engine/internal';
import { gameTitle, type MatchStore, type OpenMatch } from '@inarow/session';
import { readTournamentLink } from '@inarow/session/club';
import { readMatchLink } from '@inarow/session/online';
import type { RemoteHost } from '@inarow/session/remote';
import { useState, type ReactNode } from 'react';
import { useApp, type App } from '../../ui/app-context.js';
import { Form, GAP, type Field } from '../../ui/form.js';
import { runAndReport } from '../../ui/offers.js';
import { useTerminal } from '../../ui/terminal.js';
import { useLookup } from '../../ui/use-lookup.js';
import { useStore } from '../../ui/use-store.js';
import { Arriving } from '../club/door.js';
import { heading } from '../setup/fields.js';
import { withCode } from './code.js';
import { Connecting } from './connecting.js';
import { nameIn, useNameField } from './name-field.js';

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

export const isLink = (text: string): boolean =>
  readMatchLink(text).ok || readTournamentLink(text).ok;

interface Props {
  readonly host: RemoteHost;
  readonly code?: string | undefined;
}

/** Takes a seat in a match that is already open. */
export function NameForm({ host, code }: Props): ReactNode {
  const app = useApp();
  const name = useNameField();
  function join(): void {
    if (name.problem) return;
    app.back();
    void runAndReport(app, () => withCode(app, (typed) => host.join(nameIn(name), typed ?? code)));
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
    if (!asSpectator && name.problem) return;
    const held = readTournamentLink(text);
    if (held.ok) {
      const aim = { tournament: held.value.id, enters: !asSpectator };
      return app.open(<Arriving server={held.value.server} name={name.typed} aim={aim} />);
    }
    const link = readMatchLink(text);
    if (!link.ok) return setProblem(text.trim() ? link.error.message : 'paste the link first');
    app.open(
      <Connecting
        attempt={(lobby, code) =>
          asSpectator
            ? lobby.open(link.value, { asSpectator })
            : lobby.join(link.value, { name: nameIn(name), code })
        }
      />,
    );
  };
  const linkField: Field = {
    ...{ kind: 'text', label: 'Link', placeholder: 'paste it here', value: text, problem },
    help: 'The link of a match or a tournament. Ctrl-U clears it.',
    set(value) {
      // A link that is pasted behind another takes its place.
      const added = value.slice(text.length);
      setText(isLink(added) ? added : value);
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
