import { newGame } from '@inarow/engine';
import { gameTitle, type MatchStore, type Settings } from '@inarow/session';
import {
  dailyPuzzle,
  dailyText,
  MOTIFS,
  motifsOf,
  PUZZLE_GAMES,
  puzzleRatingOf,
  startDailyPuzzle,
  startDrill,
  startPuzzles,
  streaksOf,
  streakText,
  type Motif,
} from '@inarow/session/coach';
import { useState, type ReactNode } from 'react';
import { useApp } from '../../ui/app-context.js';
import { useLookup } from '../../ui/use-lookup.js';
import { useTimeToday } from '../../ui/use-today.js';
import { PickGame, type Pickable } from '../setup/pick-game.js';
import { Training } from './training.js';

const settingsIn = (store: MatchStore): Promise<Settings> => store.settings.read();

interface Choice extends Pickable {
  screen(): ReactNode;
}

interface RunProps {
  /** A spec. Without one, several games take turns. */
  readonly game?: string | undefined;
  readonly motif?: Motif | undefined;
}

/** Puzzles one after another, near the user's rating. */
export function PuzzleRun({ game, motif }: RunProps): ReactNode {
  const { store, thinker } = useApp();
  const [trainer] = useState(() => startPuzzles({ thinker, store, game, motif }));
  return <Training trainer={trainer} />;
}

/** The user's own mistakes that are due. */
export function Practice(): ReactNode {
  const { store, thinker } = useApp();
  const [trainer] = useState(() => startDrill({ thinker, store }));
  return <Training trainer={trainer} />;
}

function ratingText(settings: Settings | null | undefined, game: string): string {
  const rating = settings && puzzleRatingOf(settings.preferences, game)?.rating;
  return `Your rating: ${rating ?? 'none yet'}`;
}

/** The menu of one game's motifs. */
function Motifs({ title, game }: { readonly title: string; readonly game: string }): ReactNode {
  const { open } = useApp();
  const settings = useLookup(settingsIn);
  const rows = motifsOf(newGame(game).game).map((motif) => ({
    title: MOTIFS[motif].name,
    summary: MOTIFS[motif].idea,
    game,
    motif,
  }));
  return (
    <PickGame
      title={`${title} puzzles`}
      rows={[ratingText(settings, game), ...rows]}
      action="start"
      onPick={({ motif }) => open(<PuzzleRun game={game} motif={motif} />)}
    />
  );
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
    screen: () => <Training trainer={startDailyPuzzle({ thinker, store })} />,
  };
  const drill: Choice = {
    title: 'Your mistakes',
    summary: 'The key moments of your games, which come back until you have learnt them',
    game: 'tictactoe',
    screen: () => <Practice />,
  };
  const mixed: Choice = {
    title: 'Every game in turn',
    summary: 'Puzzles near your rating. A wrong move or a hint ends the streak',
    game: today,
    screen: () => <PuzzleRun />,
  };
  const runs = PUZZLE_GAMES.map(({ title, game }): Choice => ({
    title,
    summary: `Wins and defences of every motif. ${ratingText(settings, game)}`,
    game,
    screen: () => <PuzzleRun game={game} />,
  }));
  const motifs = PUZZLE_GAMES.map(({ title, game }): Choice => ({
    title: `Motifs of ${title}`,
    summary: motifsOf(newGame(game).game)
      .map((motif) => MOTIFS[motif].name)
      .join(', '),
    game,
    screen: () => <Motifs title={title} game={game} />,
  }));
  return (
    <PickGame
      title="Puzzles"
      rows={[daily, drill, '', streakText(streaks), mixed, ...runs, '', ...motifs]}
      action="start"
      onPick={({ screen }) => open(screen())}
    />
  );
}
