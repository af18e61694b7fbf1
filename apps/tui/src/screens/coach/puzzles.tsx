import { newGame } from '@inarow/engine';
import { gameTitle, type Library, type Settings } from '@inarow/session';
import {
  dailyPuzzle,
  dailyText,
  PUZZLE_GAMES,
  startDailyPuzzle,
  startDrill,
  startPuzzles,
  streaksOf,
  streakText,
  type Trainer,
} from '@inarow/session/coach';
import type { ReactNode } from 'react';
import { useApp } from '../../ui/app-context.js';
import { useLookup } from '../../ui/use-lookup.js';
import { PickGame, type Pickable } from '../setup/pick-game.js';
import { Training } from './training.js';

const settingsIn = (library: Library): Promise<Settings> => library.settings();

interface Choice extends Pickable {
  start(): Trainer;
}

/** The menu of puzzles. */
export function Puzzles(): ReactNode {
  const { library, thinker, open } = useApp();
  const settings = useLookup(settingsIn);
  const streaks = streaksOf(settings ?? { preferences: {} });
  const { game: today } = dailyPuzzle();
  const daily: Choice = {
    title: `Daily puzzle${streaks.isDailySolved ? ' ✓' : ''}`,
    summary: `${gameTitle(newGame(today).game)}, the same for everyone. ${dailyText(streaks)}`,
    game: today,
    start: () => startDailyPuzzle({ thinker, library }),
  };
  const drill: Choice = {
    title: 'Your mistakes',
    summary: 'Find better moves in the games that you lost',
    game: 'tictactoe',
    start: () => startDrill({ thinker, library }),
  };
  const runOf = ({ title, game }: { title: string; game?: string }): Choice => ({
    title,
    summary: 'Find the forced win. A wrong move or a hint ends the streak',
    game: game ?? today,
    start: () => startPuzzles({ thinker, library, game }),
  });
  return (
    <PickGame
      title="Puzzles"
      rows={[
        daily,
        drill,
        '',
        streakText(streaks),
        ...[{ title: 'Every game in turn' }, ...PUZZLE_GAMES].map(runOf),
      ]}
      action="start"
      onPick={({ start }) => open(<Training trainer={start()} />)}
    />
  );
}
