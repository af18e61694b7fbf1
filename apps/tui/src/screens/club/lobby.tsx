import { unwrap } from '@inarow/engine/internal';
import { capitalised, quickSetup, readTimeControl, SLOW_CLOCKS } from '@inarow/session';
import { startMatch, timeControlText, USUAL_CLOCKS } from '@inarow/session';
import { SIGNED_OUT, specTitle, termsText } from '@inarow/session/club';
import { useContext, useState, type ReactNode } from 'react';
import { playerText } from '../../club/text.js';
import type { Search, Visitor } from '../../club/visitor.js';
import { CHOICES } from '../../preferences.js';
import { useApp, type App } from '../../ui/app-context.js';
import { turned } from '../../ui/form.js';
import { shortcut, type Notice } from '../../ui/page.js';
import { Panes, type Row } from '../../ui/panes.js';
import { Pending } from '../../ui/pending.js';
import { ActiveContext, useTerminal } from '../../ui/terminal.js';
import { useOwnStore, useStore } from '../../ui/use-store.js';
import { useSpinner } from '../game/status.js';
import { Help } from '../help/help.js';
import { Account } from './account.js';
import { ServerForm } from './door.js';
import { useRequest } from './hooks.js';
import { Leaderboard } from './leaderboard.js';
import { lobbyRows, waitsForUser } from './lobby-rows.js';
import { ChallengeForm, TournamentForm } from './terms-forms.js';

const MENU_WIDTH = 24;
const FIRST_CLOCK = '5+3';

const item = (
  key: string,
  label: string,
  help: string,
  ...action: [string, () => unknown]
): Row => ({
  ...{ id: key, key, label, help, action },
});

function menuRows({ preferences, prefer, open, tell }: App, visitor: Visitor): (Row | string)[] {
  const { sought: game, stakes } = preferences;
  const rated = stakes === 'rated';
  const clocks = [...USUAL_CLOCKS, ...SLOW_CLOCKS].map((clock, at) => {
    const terms = { game, clock, rated };
    const label = timeControlText(unwrap(readTimeControl(clock)));
    const help = `Find an opponent: ${termsText(terms)}.`;
    return { ...item(String(at + 1), label, help, 'seek', () => visitor.seek(terms)), id: clock };
  });
  const page = (key: string, label: string, help: string, screen: ReactNode): Row =>
    item(key, label, help, 'open', () => open(screen));
  const switches = [
    item('g', specTitle(game), 'The game to look for.', 'change', () =>
      prefer({ sought: turned(CHOICES.sought, game, 1) }),
    ),
    item(
      'r',
      capitalised(stakes),
      'A rated game moves your rating, and has no takeback.',
      'change',
      () => prefer({ stakes: turned(CHOICES.stakes, stakes, 1) }),
    ),
  ];
  return [
    ...switches.map((row): Row => ({ ...row, repeats: 'held' })),
    '',
    ...clocks,
    '',
    page('c', 'Challenge', 'Challenge a player by name.', <ChallengeForm visitor={visitor} />),
    page(
      't',
      'New tournament',
      'A round robin for up to 16.',
      <TournamentForm visitor={visitor} />,
    ),
    item('p', 'Your profile', 'Your ratings and your games.', 'open', () =>
      visitor.me
        ? visitor.showProfile(visitor.me)
        : tell('You have a profile once you have played.'),
    ),
    page(
      'l',
      'Leaderboard',
      'The best people and bots.',
      <Leaderboard visitor={visitor} game={game} />,
    ),
    page('a', 'Account', 'Keep your name, or sign in.', <Account visitor={visitor} />),
    item(
      's',
      'Another server',
      visitor.club.server,
      'open',
      () => (visitor.stopSeeking(), open(<ServerForm />)),
    ),
  ];
}

function searchNotice({ terms, isLonely, problem }: Search, spinner: string): Notice {
  if (problem) return { text: `${capitalised(problem)}. Trying again...`, tone: 'error' };
  const text = isLonely
    ? `${spinner} Nobody has come yet. Press m to play the computer while the search goes on.`
    : `${spinner} Looking for an opponent: ${termsText(terms)}`;
  return { text, tone: 'accent' };
}

/** Where one finds an opponent, goes on with one's games, and looks on at others. */
export function LobbyScreen({ visitor }: { readonly visitor: Visitor }): ReactNode {
  const app = useApp();
  const { theme } = useTerminal();
  const { club } = visitor;
  const lobby = useOwnStore(useState(() => club.lobby())[0]);
  const mine = useStore(visitor.mine);
  const search = useStore(visitor);
  const request = useRequest();
  const spinner = useSpinner(useContext(ActiveContext) && search !== null, theme);
  if (!lobby.value || !(mine.value ?? mine.problem))
    return <Pending title="Lobby" problem={lobby.problem?.message} />;

  const withdraw = (id: string): void => request(() => club.act('withdraw', { id }));
  function playMeanwhile(): void {
    const setup = quickSetup(search!.terms.game, app.preferences.level);
    app.play(unwrap(startMatch(setup, app.store.environment)));
  }
  const isShutOut = mine.problem?.code === 'banned' || mine.problem?.message === SIGNED_OUT;
  const trouble = lobby.problem ?? (isShutOut ? mine.problem : null);
  const notice = trouble && ({ text: capitalised(trouble.message), tone: 'error' } as const);
  const who = mine.value ? playerText(mine.value.player) : visitor.wantedName;
  const isCalled = mine.value?.matches.some(waitsForUser);
  return (
    <Panes
      title="Lobby"
      corner={[who, club.server].filter(Boolean).join(' · ')}
      panes={[
        { title: 'Play', width: MENU_WIDTH, rows: menuRows(app, visitor) },
        { title: 'Now', rows: lobbyRows(lobby.value, mine.value, visitor, withdraw) },
      ]}
      first={isCalled ? { pane: 1 } : { pane: 0, id: FIRST_CLOCK }}
      notice={search ? searchNotice(search, spinner) : notice}
      bindings={[
        search?.isLonely && shortcut('m', 'play the computer', playMeanwhile),
        search
          ? { keys: ['escape'], hint: ['esc', 'stop looking'], run: () => visitor.stopSeeking() }
          : { keys: ['escape'], hint: ['esc', 'home'], run: app.home },
        shortcut('?', 'help', () => app.open(<Help game="lobby" />)),
        shortcut('q', 'quit', app.quit, true),
      ]}
    />
  );
}
