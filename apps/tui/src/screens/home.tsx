import { printable } from '@inarow/engine/internal';
import { currentRound, gameOf, gameTitle, type Match } from '@inarow/session';
import { Box } from 'ink';
import { useState, type ReactNode } from 'react';
import { paint } from '../draw/style.js';
import { fitSentence } from '../draw/names.js';
import { cut } from '../draw/text.js';
import { matchToContinue } from '../play/launch.js';
import { useApp } from '../ui/app-context.js';
import { useTerminal } from '../ui/terminal.js';
import { Lines } from '../ui/lines.js';
import { List, menuRow } from '../ui/list.js';
import { Page, useBody } from '../ui/page.js';
import { Panel } from '../ui/panel.js';
import { useLookup } from '../ui/use-lookup.js';
import { Door } from './club/door.js';
import { Puzzles } from './coach/puzzles.js';
import { statusIn } from './game/status.js';
import { About } from './help/about.js';
import { Help } from './help/help.js';
import { History } from './history/history.js';
import { Lessons } from './lessons/lessons.js';
import { Import } from './history/import.js';
import { logo } from './logo.js';
import { Invite } from './online/invite.js';
import { isLink, Join, openMatchesIn, resume } from './online/join.js';
import { MyLevel } from './progress/my-level.js';
import { Progress } from './progress/progress.js';
import { Settings } from './settings.js';
import { NewGame, QuickPlay } from './setup/new-game.js';
import { Studies } from './study/studies.js';

const LABEL_WIDTH = 13;
/** The others are listed under Join. */
const MOST_OPEN_MATCHES = 3;
/** The items that start no game. */
const STAYING = [
  'Puzzles',
  'Progress',
  'Lessons',
  'History',
  'Studies',
  'Settings',
  'Help',
  'About',
];
const TAGLINE = 'Tic-tac-toe · k in a row · Ultimate · Quarto';

/** The game and how it stands. In a narrow window the game's title goes first. */
function summaryOf(match: Match, width: number): string {
  const round = currentRound(match);
  const status = statusIn(round, width);
  const whole = fitSentence(`${gameTitle(gameOf(match))}, ${status}`, round.seats, width);
  return whole.endsWith('…') ? status : whole;
}

export function Home(): ReactNode {
  const app = useApp();
  const { open, play, quit } = app;
  const { theme } = useTerminal();
  const body = useBody();
  const unfinished = useLookup(matchToContinue);
  const openMatches = useLookup(openMatchesIn);
  const [selected, select] = useState(0);
  // Drawn at once, the menu would shift under the user's finger when Continue arrived.
  if (unfinished === undefined || openMatches === undefined) return null;

  const width = Math.min(58, body.width);
  const resumable = unfinished && {
    label: 'Continue',
    detail: summaryOf(unfinished, width - LABEL_WIDTH - 6),
    run: () => play(unfinished),
  };
  const screens: [string, string, ReactNode][] = [
    ['Quick play', 'You against the computer', <QuickPlay />],
    ['My level', 'An even game, which finds your rating', <MyLevel />],
    ['New game', 'Choose the board, rules and players', <NewGame />],
    ['Invite', 'Play a friend online: get a link', <Invite />],
    ['Join', 'Open a link that you were sent', <Join />],
    [
      'Lobby',
      app.online.isSeeking
        ? 'Still looking for an opponent'
        : 'Find an opponent; ratings, tournaments',
      <Door />,
    ],
    ['Puzzles', 'The daily puzzle, and your own mistakes', <Puzzles />],
    ['Progress', 'Your ratings, and what to practise', <Progress />],
    ['Lessons', 'Learn Ultimate, Quarto and Renju', <Lessons />],
    ['History', 'Your results, and every game to review', <History />],
    ['Studies', 'Set up a position, keep lines and notes', <Studies />],
    ['Settings', 'Colours, symbols and threat marks', <Settings />],
    ['Help', 'Rules, keys and questions', <Help />],
    ['About', '', <About />],
  ];
  const items = [
    ...(resumable ? [resumable] : []),
    ...openMatches
      .slice(0, MOST_OPEN_MATCHES)
      .map((match) => ({ label: 'Online', detail: match.title, run: () => resume(app, match) })),
    ...screens.map(([label, detail, screen]) => ({ label, detail, run: () => open(screen) })),
    { label: 'Quit', detail: '', run: quit },
  ];
  const choose = (index: number): void => {
    // Whatever is played next, Continue or Quick play is the likely thing to want afterwards.
    if (!STAYING.includes(items[index]?.label ?? '')) select(0);
    items[index]?.run();
  };
  const height = Math.min(items.length + 2, body.height);
  const room = body.height - height;
  const banner = room > 0 ? logo(theme, { width: body.width, height: room }) : [];
  const spare = room - banner.length;

  return (
    <Page
      header=""
      bindings={[
        { keys: [], hint: ['↑↓', 'select'] },
        { keys: ['enter', ' '], hint: ['enter', 'choose'], run: () => choose(selected) },
        { keys: ['?'], hint: ['?', 'help'], run: () => open(<Help />) },
        { keys: ['q'], hint: ['q', 'quit'], run: quit },
      ]}
      onOther={(event) => {
        if (event.type !== 'paste' || event.text.trim() === '') return;
        if (isLink(event.text)) open(<Join pasted={printable(event.text).trim()} />);
        else open(<Import pasted={event.text} />);
      }}
    >
      <Box {...body} flexDirection="column" alignItems="center" justifyContent="center">
        <Lines>{banner}</Lines>
        {spare > 1 && <Box height={1} />}
        {spare > 0 && <Lines>{paint(cut(TAGLINE, body.width), theme.muted)}</Lines>}
        {spare > 2 && <Box height={1} />}
        <Panel width={width} height={height}>
          <List
            width={width - 2}
            height={height - 2}
            count={items.length}
            row={(index, isSelected) =>
              menuRow(
                theme,
                isSelected,
                [items[index]!.label, items[index]!.detail],
                [LABEL_WIDTH, width - 2],
              )
            }
            selected={selected}
            onSelect={select}
            onClick={choose}
          />
        </Panel>
      </Box>
    </Page>
  );
}
