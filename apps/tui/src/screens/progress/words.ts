// What the progress page and `inarow progress` both say.
import { newGame } from '@inarow/engine';
import { plural } from '@inarow/session';
import { ratingText, type GameProgress, type Weakness } from '@inarow/session/progress';

export const NEWCOMER_TEXT =
  'Play a game at your level to begin. About five games without help find your rating. This page then shows how it moves, how accurately you play, and what to practise.';

/** A figure's name, its value, and what it rests on. */
type Figure = readonly [name: string, value: string, basis: string];

/** Puzzles are for two seats. */
export const hasPuzzles = ({ spec }: GameProgress): boolean => newGame(spec).game.seats === 2;

/** The figures that a game can have. */
export function figuresOf(progress: GameProgress): Figure[] {
  const { rating, accuracy, puzzles, evenGame } = progress;
  const figure = (name: string, known: readonly [string, string] | null): Figure => [
    name,
    ...(known ?? (['none yet', ''] as const)),
  ];
  const settling = rating?.isProvisional ? ', not settled yet' : '';
  return [
    evenGame &&
      figure(
        'Rating',
        rating && [ratingText(rating), plural(rating.points.length, 'game') + settling],
      ),
    figure('Accuracy', accuracy && [`${accuracy.mean}%`, plural(accuracy.games, 'game')]),
    hasPuzzles(progress) &&
      figure('Puzzle rating', puzzles && [`${puzzles.rating}`, plural(puzzles.count, 'puzzle')]),
  ].filter((each) => !!each);
}

export const weaknessText = ({ name, count }: Weakness): string =>
  `${name}, missed ${count === 1 ? 'once' : `${count} times`}`;

export const dueText = (due: number): string =>
  due === 0 ? 'No practice is due' : `${plural(due, 'mistake')} to practise`;
