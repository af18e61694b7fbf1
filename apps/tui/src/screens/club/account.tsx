import { memberText } from '@inarow/session/club';
import type { Reply } from '@inarow/session/remote';
import type { ReactNode } from 'react';
import { DELETE_QUESTION, leavingQuestion, playerText } from '../../club/text.js';
import type { Visitor } from '../../club/visitor.js';
import { useApp } from '../../ui/app-context.js';
import { Question } from '../../ui/offers.js';
import { Panes, type Row } from '../../ui/panes.js';
import { useStore } from '../../ui/use-store.js';
import { DELETED, DeleteForm, KeepForm, RenameForm, SignInForm } from './account-forms.js';
import { saveRecords, useRequest } from './hooks.js';

/** Who the user is on a server, and all that can be done about that. */
export function Account({ visitor }: { readonly visitor: Visitor }): ReactNode {
  const app = useApp();
  const { open, back, tell } = app;
  const { club } = visitor;
  const mine = useStore(visitor.mine).value;
  const request = useRequest();
  const isKept = mine?.player.isKept ?? false;

  function row(label: string, help: string, run: () => void, question?: string | null): Row {
    const choose = question ? () => open(<Question offer={{ label, question }} run={run} />) : run;
    return { id: label, label, help, action: ['choose', choose] };
  }
  const leaving = (send: () => Promise<Reply<unknown>>, done: string) => (): void => {
    visitor.stopSeeking();
    request(send, () => tell(done, 'accent'));
  };
  const signOut = (label: string, help: string, isEverywhere: boolean): Row =>
    row(
      label,
      help,
      leaving(() => club.signOut(isEverywhere), 'You are signed out.'),
      `${label}? You will need your passphrase to sign in again.`,
    );
  const ofGuest = [
    row('Keep your name', 'With a passphrase, you are the same player on every device.', () =>
      open(<KeepForm visitor={visitor} />),
    ),
    row('Change your name', 'A guest can have any name that nobody has kept.', () =>
      open(<RenameForm visitor={visitor} />),
    ),
    row(
      'Sign in',
      'If you have kept a name on this server.',
      () => open(<SignInForm visitor={visitor} />),
      leavingQuestion(mine),
    ),
  ];
  const ofKept = [
    signOut('Sign out', 'On this device only.', false),
    signOut('Sign out everywhere', 'On every device, this one too.', true),
  ];
  const ofAnyone = [
    row('Export your games', 'All of them, to a file in the current folder.', () =>
      request(
        () => club.exportGames(),
        (text) => saveRecords(app, 'online-games', text),
      ),
    ),
    row(
      'Delete your account',
      'You will be asked first.',
      isKept
        ? () => open(<DeleteForm visitor={visitor} />)
        : leaving(() => club.deleteAccount(), DELETED),
      DELETE_QUESTION,
    ),
  ];
  const blocked = (mine?.blocked ?? []).map((member): Row => {
    const unblock = (): void => request(() => club.act('unblock', { id: member.id }));
    return { id: member.id, label: memberText(member), action: ['unblock', unblock] };
  });
  const title = mine ? playerText(mine.player) : 'You are not signed in';
  const rows = [
    ...(isKept ? ofKept : ofGuest),
    ...(mine ? ofAnyone : []),
    ...(blocked.length > 0 ? ['', 'Blocked players', ...blocked] : []),
  ];
  return (
    <Panes
      // As another player, the user starts from the top of another list.
      key={`${mine?.player.id} ${isKept}`}
      title="Account"
      corner={club.server}
      panes={[{ title, rows }]}
      bindings={[{ keys: ['escape', 'q'], hint: ['esc', 'back'], run: back }]}
    />
  );
}
