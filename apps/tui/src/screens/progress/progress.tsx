import { playerLabel } from '@inarow/session';
import { ratingText, type GameProgress } from '@inarow/session/progress';
import { Box } from 'ink';
import { useState, type ReactNode } from 'react';
import { cut, wrap } from '../../draw/text.js';
import { useApp, type App } from '../../ui/app-context.js';
import { turned } from '../../ui/form.js';
import { Lines } from '../../ui/lines.js';
import { List, menuRow } from '../../ui/list.js';
import { Page, shortcut, useBody } from '../../ui/page.js';
import { Panel } from '../../ui/panel.js';
import { Pointable } from '../../ui/pointable.js';
import { useTerminal } from '../../ui/terminal.js';
import { Practice, PuzzleRun } from '../coach/puzzles.js';
import { GamePanel, type Action } from './game-panel.js';
import { playAtMyLevel } from './my-level.js';
import { useProgress } from './use-progress.js';
import { dueText, hasPuzzles, weaknessText } from './words.js';

const LIST_WIDTH = 24;
const PRACTICE_HEIGHT = 4;
/** A narrower window shows one game at a time, with no list. */
const SIDE_BY_SIDE = 70;

function actionsFor(progress: GameProgress, app: App): Action[] {
  const { spec, evenGame, weaknesses } = progress;
  return [
    evenGame && {
      key: 'enter',
      label: 'Play at my level',
      detail: playerLabel(evenGame.players[1]!),
      run: () => playAtMyLevel(app, spec),
    },
    ...weaknesses.map((weakness, at) => ({
      key: `${at + 1}`,
      label: weaknessText(weakness),
      detail: 'its puzzles',
      run: () => app.open(<PuzzleRun game={spec} motif={weakness.motif} />),
    })),
    hasPuzzles(progress) && {
      key: 'z',
      label: 'Puzzles of every motif',
      run: () => app.open(<PuzzleRun game={spec} />),
    },
  ].filter((action) => !!action);
}

/** For each game the user's rating, accuracy and weak points, and the ways to get better. */
export function Progress(): ReactNode {
  const app = useApp();
  const { theme } = useTerminal();
  const { width, height } = useBody();
  const state = useProgress();
  const games = state?.games ?? [];
  const due = state?.due ?? 0;
  const practise = (): void => app.open(<Practice />);
  const [chosen, choose] = useState<string>();
  // Until the user chooses, it is the game that was rated last.
  const lastRated = ({ rating }: GameProgress): number => rating?.points.at(-1)?.time ?? 0;
  const progress =
    games.find(({ spec }) => spec === chosen) ??
    games.toSorted((a, b) => lastRated(b) - lastRated(a))[0];
  // The selection must not move by itself once it has been seen.
  if (progress && chosen === undefined) choose(progress.spec);
  const selected = progress ? games.indexOf(progress) : 0;
  const actions = progress ? actionsFor(progress, app) : [];
  const listWidth = width >= SIDE_BY_SIDE ? LIST_WIDTH : 0;
  function row(index: number, isSelected: boolean): string {
    const { title, rating } = games[index]!;
    const figure = rating ? ratingText(rating) : '';
    const room = LIST_WIDTH - 6 - figure.length;
    return menuRow(theme, isSelected, [cut(title, room - 1), figure], [room, LIST_WIDTH - 2]);
  }

  return (
    <Page
      title="Progress"
      corner={progress && listWidth === 0 ? dueText(due) : ''}
      notice={{ text: state?.text ?? '', tone: state?.isWorking ? 'muted' : 'error' }}
      bindings={[
        progress && {
          keys: listWidth > 0 ? [] : ['down', 'up'],
          hint: ['↑↓', 'game'],
          run: (key) => choose(turned(games, progress, key === 'up' ? -1 : 1).spec),
        },
        ...actions.map((action) => ({ keys: [action.key], run: () => action.run() })),
        shortcut('p', 'practise', practise),
        { keys: ['escape', 'q'], hint: ['esc', 'back'], run: app.back },
      ]}
    >
      {progress && listWidth > 0 && (
        <Box flexDirection="column">
          <Panel width={listWidth} height={height - PRACTICE_HEIGHT}>
            <List
              width={listWidth - 2}
              height={height - PRACTICE_HEIGHT - 2}
              count={games.length}
              row={row}
              selected={selected}
              hover={false}
              onSelect={(index) => choose(games[index]!.spec)}
              onClick={() => undefined}
            />
          </Panel>
          <Pointable onPoint={({ click }) => click && practise()}>
            <Panel
              title="Practice"
              width={listWidth}
              height={PRACTICE_HEIGHT}
              border={due > 0 ? theme.accent : undefined}
            >
              <Lines>{wrap(dueText(due), listWidth - 4).map((line) => ` ${line}`)}</Lines>
            </Panel>
          </Pointable>
        </Box>
      )}
      {progress && (
        <GamePanel
          {...{ progress, actions, height }}
          footnote={listWidth > 0 ? '' : `${selected + 1} of ${games.length}`}
          width={width - listWidth}
        />
      )}
    </Page>
  );
}
