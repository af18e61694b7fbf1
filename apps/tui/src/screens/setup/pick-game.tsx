import { newGame } from '@inarow/engine';
import { unwrap } from '@inarow/engine/internal';
import {
  BOTS,
  capitalised,
  GAMES,
  gameTitle,
  isHuman,
  LEVELS,
  MODES,
  playerLabel,
  quickSetup,
  startMatch,
  type Preset,
} from '@inarow/session';
import { useState, type ReactNode } from 'react';
import { paint } from '../../draw/style.js';
import { wrap } from '../../draw/text.js';
import { useApp } from '../../ui/app-context.js';
import { useHost } from '../../ui/host.js';
import { List, menuRow } from '../../ui/list.js';
import { Page, useBody, type Bindings } from '../../ui/page.js';
import { Panel } from '../../ui/panel.js';
import { Preview } from '../../ui/preview.js';
import { sampleOf } from './sample.js';
import { SetupForm } from './setup-form.js';

const CUSTOM: Preset = {
  title: 'Custom board',
  summary: 'Any size up to 20x20, any length of line, and two to four players',
  setup: quickSetup('mnk:size=7x6,k=4'),
};

interface Props {
  readonly title: string;
  /** A string is a heading. */
  readonly rows: readonly (Preset | string)[];
  readonly action: string;
  readonly onPick: (preset: Preset) => void;
  readonly bindings?: Bindings;
}

/** A list of games, with a picture of the selected one. */
function PickGame({ title, rows, action, onPick, bindings = [] }: Props): ReactNode {
  const { back } = useApp();
  const { theme } = useHost();
  const body = useBody();
  const isPreset = (index: number): boolean => typeof rows[index] === 'object';
  const [selected, select] = useState(rows.findIndex((_, index) => isPreset(index)));
  const preset = rows[selected] as Preset;
  const width = body.width >= 70 ? 32 : body.width;
  const row = (index: number, isSelected: boolean): string => {
    const item = rows[index]!;
    if (typeof item === 'string') return ` ${paint(item, theme.muted)}`;
    return menuRow(theme, isSelected, [item.title], [0, width - 2]);
  };
  return (
    <Page
      title={title}
      notice={{ text: preset.summary, tone: 'muted' }}
      bindings={[
        { keys: [], hint: ['↑↓', 'select'], minor: true },
        ...bindings,
        { keys: ['enter', ' '], hint: ['enter', action], run: () => onPick(preset) },
        { keys: ['escape', 'q'], hint: ['esc', 'back'], run: back },
      ]}
    >
      <Panel width={width} height={body.height}>
        <List
          width={width - 2}
          height={body.height - 2}
          count={rows.length}
          row={row}
          selectable={isPreset}
          selected={selected}
          onSelect={select}
          onClick={(index, { repeat }) => repeat || onPick(rows[index] as Preset)}
        />
      </Panel>
      {width < body.width && (
        <Preview
          position={sampleOf(preset.setup.game)}
          width={body.width - width}
          height={body.height}
        />
      )}
    </Page>
  );
}

export function QuickPlay(): ReactNode {
  const { preferences, prefer, play } = useApp();
  const { level } = preferences;
  const { description } = BOTS.find(({ name }) => name === level)!;
  const turn = (key: string): void =>
    prefer({
      level: LEVELS.at((LEVELS.indexOf(level) + (key === 'left' ? -1 : 1)) % LEVELS.length)!,
    });
  return (
    <PickGame
      title="Quick play"
      rows={[
        'Game',
        ...GAMES,
        '',
        'Computer',
        `  ‹ ${capitalised(level)} ›`,
        ...wrap(description, 26).map((line) => `  ${line}`),
      ]}
      action="play"
      onPick={({ setup }) => play(unwrap(startMatch(quickSetup(setup.game, level))))}
      bindings={[{ keys: ['right', 'left'], hint: ['←→', 'level'], run: turn }]}
    />
  );
}

/** `3  5x5, 4 in a row  H H C`: the mode's number, its board, and who is human or computer. */
function listed(mode: Preset, number: number): Preset {
  const seats = mode.setup.players.map((player) => (isHuman(player) ? 'H' : 'C'));
  return {
    ...mode,
    title: `${number}  ${mode.title}  ${seats.join(' ')}`,
    summary: `${mode.summary}, first to ${mode.setup.wins} wins`,
  };
}

export function NewGame(): ReactNode {
  const { lastSetup, open } = useApp();
  const [last] = useState(lastSetup);
  const again = last && {
    title: `As last time: ${gameTitle(newGame(last.game).game)}`,
    summary: last.players.map((player) => player.name || playerLabel(player)).join(' against '),
    setup: last,
  };
  /** People keep their names and markers from one game to another. */
  const familiar = ({ setup }: Preset): Preset['setup'] => ({
    ...setup,
    players: setup.players.map((player, at) => {
      const before = last?.players[at];
      return before && isHuman(before) === isHuman(player) ? before : player;
    }),
  });
  return (
    <PickGame
      title="New game"
      rows={[
        ...(again ? [again, ''] : []),
        ...['Games', ...GAMES, CUSTOM, ''],
        ...['Modes (Human, Computer)', ...MODES.map(listed)],
      ]}
      action="set up"
      onPick={(preset) => open(<SetupForm initial={familiar(preset)} />)}
    />
  );
}
