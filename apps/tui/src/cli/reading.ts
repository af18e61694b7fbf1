// The flags that say what a file leaves open, and the advice that names them.
import {
  AmbiguityError,
  type ReadOptionName,
  type ReadOptions,
  type ReadWarning,
} from '@inarow/engine';
import { listOf } from '@inarow/engine/internal';
import { Option } from 'commander';
import { fileProblem } from './files.js';
import { wholeNumber } from './flags.js';

export type ListFlags = Pick<ReadOptions, 'notation' | 'split'>;

const NOTATIONS = ['xy', 'row-col', 'offsets', 'numbers'];

export const notationOption = (): Option =>
  new Option('--notation <KIND>', 'what numbers in a move list mean').choices(NOTATIONS);

export const splitOption = (): Option =>
  new Option('--split <HOW>', 'whether each line of bare moves is a game').choices([
    'lines',
    'none',
  ]);

export const recordOption = (): Option =>
  new Option('--record <N>', 'take only the Nth game of the file').argParser(
    wholeNumber(1, Number.MAX_SAFE_INTEGER),
  );

const ADVICE: Readonly<Record<ReadOptionName, string>> = {
  game: '--game (such as gomoku, renju or gomoku:rule=standard)',
  notation: `--notation ${listOf(NOTATIONS, 'or')}`,
  split: '--split lines or --split none',
};

/** A warning or an ambiguity, with the flags that settle it. */
export function withAdvice({ message, settledBy }: ReadWarning): string {
  const flags = settledBy.map((option) => ADVICE[option]);
  return flags.length > 0 ? `${message}; say which with ${flags.join(' and ')}` : message;
}

/** Why games could not be taken from a file. */
export const readingProblem = (error: unknown): string =>
  error instanceof AmbiguityError ? withAdvice(error) : fileProblem(error);
