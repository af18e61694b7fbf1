import { newGame } from '@inarow/engine';
import { gameTitle, type MatchStore, type Settings } from '@inarow/session';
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
import { useTimeToday } from '../../ui/use-today.js';
import { PickGame, type Pickable } from '../setup/pick-game.js';
import { Training } from './training.js';

const settingsIn = (store: MatchStore): Promise<Settings> => store.settings.read();

interface Choice extends Pickable {
  start(): Trainer;
}

/** The menu of puzzles. */
export function Puzzles(): ReactNode {
  const { store, thinker, open } = useApp();
  const settings = useLookup(settingsIn);
  const now = useTimeToday();
  const streaks = streaksOf(settings ?? { preferences: {} }, now);
  const { game: today } = dailyPuzzle(now);
  const daily: Choice = {
    title: `Daily puzzle${streaks.isDailySolved ? ' ✓' : ''}`,
    summary: `${gameTitle(newGame(today).game)}, the same for everyone. ${dailyText(streaks)}`,
    game: today,
    start: () => startDailyPuzzle({ thinker, store }),
  };
  const drill: Choice = {
    title: 'Your mistakes',
    summary: 'Find better moves in the games that you lost',
    game: 'tictactoe',
    start: () => startDrill({ thinker, store }),
  };
  const runOf = ({ title, game }: { title: string; game?: string }): Choice => ({
    title,
    summary: 'Find the forced win. A wrong move or a hint ends the streak',
    game: game ?? today,
    start: () => startPuzzles({ thinker, store, game }),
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
