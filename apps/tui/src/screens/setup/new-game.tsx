import { newGame } from '@inarow/engine';
import { unwrap } from '@inarow/engine/internal';
import {
  BOTS,
  capitalised,
  gamesToPlay,
  gameTitle,
  isHuman,
  LEVELS,
  MODES,
  playerLabel,
  quickSetup,
  startMatch,
  withPlayersOf,
  type Preset,
} from '@inarow/session';
import { botRating } from '@inarow/session/progress';
import { useState, type ReactNode } from 'react';
import { spread, wrap } from '../../draw/text.js';
import { useApp } from '../../ui/app-context.js';
import { PickGame, TEXT_WIDTH, type Pickable } from './pick-game.js';
import { SetupForm } from './setup-form.js';

export const CUSTOM: Preset = {
  title: 'Custom board',
  summary: 'Any size up to 20x20, any length of line, and two to four players',
  setup: quickSetup('mnk:size=7x6,k=4'),
};

export const pickable = (preset: Preset): Preset & Pickable => ({
  ...preset,
  game: preset.setup.game,
});

export function QuickPlay(): ReactNode {
  const { preferences, prefer, play, store } = useApp();
  const { level } = preferences;
  const { description } = BOTS.find(({ name }) => name === level)!;
  const rated = (preset: Preset): Preset & Pickable => ({
    ...pickable(preset),
    detail: String(botRating(level, newGame(preset.setup.game).game) ?? ''),
  });
  const turn = (key: string): void =>
    prefer({
      level: LEVELS.at((LEVELS.indexOf(level) + (key === 'left' ? -1 : 1)) % LEVELS.length)!,
    });
  return (
    <PickGame
      title="Quick play"
      rows={[
        spread('Game', 'On a scale of bots', TEXT_WIDTH),
        ...gamesToPlay().map(rated),
        '',
        'Computer',
        `  ‹ ${capitalised(level)} ›`,
        ...wrap(description, 26).map((line) => `  ${line}`),
      ]}
      action="play"
      // Enter twice from the menu starts a game, however quickly it is pressed.
      repeats="twice"
      onPick={({ setup }) =>
        play(unwrap(startMatch(quickSetup(setup.game, level), store.environment)))
      }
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
  return (
    <PickGame
      title="New game"
      rows={[
        ...(again ? [pickable(again), ''] : []),
        ...[...gamesToPlay(), CUSTOM].map(pickable),
        '',
        ...['Modes (Human, Computer)', ...MODES.map(listed).map(pickable)],
      ]}
      action="set up"
      onPick={({ setup }) =>
        open(<SetupForm initial={last ? withPlayersOf(setup, last) : setup} />)
      }
    />
  );
}
