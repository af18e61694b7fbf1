import { MARKS } from '@inarow/engine/internal';
import { InvalidArgumentError, Option } from 'commander';

export const ONE_DAY = 86_400_000;

/** A parser for a flag that takes a whole number within limits. */
export const wholeNumber =
  (min: number, max: number) =>
  (text: string): number => {
    const value = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };

/** A parser for a flag that may be repeated. */
export const repeated = (value: string, earlier: readonly string[] = []): string[] => [
  ...earlier,
  value,
];

export const seedOption = (): Option =>
  new Option('--seed <N>', 'make every random choice repeatable').argParser(
    wholeNumber(0, Number.MAX_SAFE_INTEGER),
  );

export const timeOption = (description: string): Option =>
  new Option('--time <MS>', description).argParser(wholeNumber(1, ONE_DAY));

export const clockOption = (description: string): Option => new Option('--clock <C>', description);

export const boardOption = (): Option =>
  new Option('--board <DIAGRAM>', 'start from a diagram, such as x../.o./...');

/** A seat by its number, or by its mark, as a diagram's own `turn` may give it. */
function seat(text: string): number {
  const word = text.trim().toUpperCase();
  const at = MARKS.findIndex((mark, index) => word === mark || Number(word) === index + 1);
  if (at >= 0) return at + 1;
  throw new InvalidArgumentError('It must be a seat from 1 to 4, or its mark, such as x or o.');
}

export const turnOption = (): Option =>
  new Option('--turn <SEAT>', 'the seat to move in that diagram').argParser(seat);

const MOST_THREADS = 64;

export const threadsOption = (usual = 'half the cores, up to 4'): Option =>
  new Option('--threads <N>', `search on N threads (default: ${usual})`).argParser(
    wholeNumber(1, MOST_THREADS),
  );
