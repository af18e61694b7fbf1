import { currentRound, gameOf, gameTitle, statusText, type Match } from '@inarow/session';
import { Box } from 'ink';
import { useContext, useEffect, useState, type ReactNode } from 'react';
import { paint } from '../draw/style.js';
import { cut } from '../draw/text.js';
import { useApp } from '../ui/app-context.js';
import { ActiveContext, useHost } from '../ui/host.js';
import { Lines } from '../ui/lines.js';
import { List, menuRow } from '../ui/list.js';
import { Page, useBody } from '../ui/page.js';
import { Panel } from '../ui/panel.js';
import { About } from './help/about.js';
import { Help } from './help/help.js';
import { History } from './history/history.js';
import { logo } from './logo.js';
import { Settings } from './settings.js';
import { NewGame, QuickPlay } from './setup/pick-game.js';

const TAGLINE = 'Tic-tac-toe · k in a row · Ultimate · Quarto';

/** The match to continue, looked up whenever Home comes back into view. Undefined until known. */
function useUnfinished(): Match | null | undefined {
  const { library } = useApp();
  const active = useContext(ActiveContext);
  const [match, setMatch] = useState<Match | null>();
  useEffect(() => {
    if (!active) return;
    // A game that has just been left may still have its last move to save.
    void library
      .settled()
      .then(() => library.unfinished())
      .then(setMatch);
    return () => setMatch(undefined);
  }, [library, active]);
  return match;
}

export function Home(): ReactNode {
  const { open, play, quit } = useApp();
  const { theme } = useHost();
  const body = useBody();
  const unfinished = useUnfinished();
  const [selected, select] = useState(0);
  // Drawn at once, the menu would shift under the user's finger when Continue arrived.
  if (unfinished === undefined) return null;

  const resumable = unfinished && {
    label: 'Continue',
    detail: `${gameTitle(gameOf(unfinished))}, ${statusText(currentRound(unfinished))}`,
    run: () => play(unfinished),
  };
  const screens: [string, string, ReactNode][] = [
    ['Quick play', 'You against the computer', <QuickPlay />],
    ['New game', 'Choose the board, rules and players', <NewGame />],
    ['History', 'Your results, and every game to replay', <History />],
    ['Settings', 'Colours and symbols', <Settings />],
    ['Help', 'Rules, keys and questions', <Help />],
    ['About', '', <About />],
  ];
  const items = [
    ...(resumable ? [resumable] : []),
    ...screens.map(([label, detail, screen]) => ({ label, detail, run: () => open(screen) })),
    { label: 'Quit', detail: '', run: quit },
  ];
  const choose = (index: number): void => {
    // Whatever is played next, Continue or Quick play is the likely thing to want afterwards.
    if (index < items.length - screens.length + 1) select(0);
    items[index]?.run();
  };
  const width = Math.min(58, body.width);
  const height = Math.min(items.length + 2, body.height);
  const spare = body.height - height - 3;
  const banner = spare > 0 ? logo(theme, { width: body.width, height: spare }) : [];

  return (
    <Page
      header=""
      bindings={[
        { keys: [], hint: ['↑↓', 'select'] },
        { keys: ['enter', ' '], hint: ['enter', 'choose'], run: () => choose(selected) },
        { keys: ['?'], hint: ['?', 'help'], run: () => open(<Help />) },
        { keys: ['q'], hint: ['q', 'quit'], run: quit },
      ]}
    >
      <Box {...body} flexDirection="column" alignItems="center" justifyContent="center">
        <Lines>{banner}</Lines>
        {spare > 0 && <Lines>{['', paint(cut(TAGLINE, body.width), theme.muted), '']}</Lines>}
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
                [13, width - 2],
              )
            }
            selected={selected}
            onSelect={select}
            onClick={(index, { repeat }) => repeat || choose(index)}
          />
        </Panel>
      </Box>
    </Page>
  );
}
