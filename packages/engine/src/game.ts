import { InarowError } from './errors.js';
import { deepFreeze } from './freeze.js';
import { startOf, type Position } from './position.js';
import type { Rules } from './rules.js';
import { readOptions, writeSpec, type Options, type OptionValues } from './spec.js';
import { squareName } from './squares.js';

/** One square of a game's board. */
export interface Square {
  /** The written form, such as `b2`. */
  readonly name: string;
  /** Counted from 0 at the top. */
  readonly row: number;
  /** Counted from 0 at the left. */
  readonly column: number;
  /** The number that may be typed instead of the name, if the game has one. */
  readonly number: string | null;
}

/** A game with all its options settled. */
export interface Game<Details = unknown> {
  /** The name of its {@link GameType}, such as `mnk`. */
  readonly name: string;
  /** The name and every option, such as `mnk:size=3x3,k=3,players=2`. */
  readonly spec: string;
  /** The value of each option, defaults included. */
  readonly options: Readonly<Record<string, string | number | undefined>>;
  /** How many play. */
  readonly seats: number;
  /** The board's rows from the top. Empty if the game has no grid. */
  readonly squares: readonly (readonly Square[])[];
  /** The unchecked kernel, for searches. It works on `Position.copyState()`. */
  readonly rules: Rules<unknown, Details>;
}

/** What {@link defineGame} takes. */
export interface GameDefinition<State, Details, Schema extends Options> {
  /** Lower-case letters and digits, starting with a letter. */
  readonly name: string;
  /** The options that a spec may set, in the order in which they are written out. */
  readonly options?: Schema;
  /** Other names for the game, each with defaults of its own. */
  readonly aliases?: Readonly<Record<string, Partial<OptionValues<Schema>>>>;
  /** The reason that options, each fine alone, don't go together. */
  readonly whyInvalid?: (options: OptionValues<Schema>) => string | null;
  /** Builds the kernel for one set of options. */
  readonly rules: (options: OptionValues<Schema>) => Rules<State, Details>;
}

/** A family of games that differ by their options. */
export interface GameType<Details = unknown> {
  /** What a spec calls it. */
  readonly name: string;
  /** Its other names, such as `gomoku`. */
  readonly aliases: readonly string[];
  /** The empty board, for options such as `size=5,k=4` on top of an alias's defaults. */
  start(options?: string, alias?: string): Position<Details>;
}

const NAME = /^[a-z][a-z0-9]*$/;
const KERNEL = ['start', 'copy', 'turn', 'legalMoves', 'apply', 'outcome', 'moveName'] as const;

function squaresOf({ grid }: Rules): Square[][] {
  if (!grid) return [];
  return Array.from({ length: grid.height }, (_, row) =>
    Array.from({ length: grid.width }, (_, column) => {
      const square = row * grid.width + column;
      return { name: squareName(grid, square), row, column, number: grid.number?.(square) ?? null };
    }),
  );
}

function requireKernel(name: string, rules: Rules): void {
  const missing = KERNEL.find((method) => typeof rules[method] !== 'function');
  if (missing) throw new InarowError('bad-rules', `the rules of ${name} have no ${missing}()`);
  if (!Number.isInteger(rules.seats) || rules.seats < 1) {
    throw new InarowError('bad-rules', `the rules of ${name} must give a number of seats`);
  }
}

/**
 * Makes a game from its rules. It at once has positions, records, perft and the general bots.
 * Nothing is registered anywhere: pass the result as `games` wherever a spec is read.
 */
export function defineGame<State, Details = undefined, const Schema extends Options = Options>(
  definition: GameDefinition<State, Details, Schema>,
): GameType<Details> {
  const { name, options: schema = {} as Schema, aliases = {} } = definition;
  for (const word of [name, ...Object.keys(aliases), ...Object.keys(schema)]) {
    if (typeof word !== 'string' || !NAME.test(word)) {
      throw new InarowError('bad-rules', `"${word}" must be lower-case letters and digits`);
    }
  }

  // One kernel for each spec: its tables are built once, and V8 sees the same functions.
  const games = new Map<string, Game<Details>>();

  function settle(options: OptionValues<Schema>): Game<Details> {
    const spec = writeSpec(name, options);
    let game = games.get(spec);
    if (!game) {
      const problem = definition.whyInvalid?.(options);
      if (problem) throw new InarowError('bad-option', problem);
      const rules: Rules<unknown, Details> = Object.freeze(definition.rules(options));
      requireKernel(name, rules);
      Object.freeze(rules.grid);
      const facts = deepFreeze({ name, spec, options, squares: squaresOf(rules) });
      game = Object.freeze({ ...facts, seats: rules.seats, rules });
      games.set(spec, game);
    }
    return game;
  }

  return Object.freeze({
    name,
    aliases: Object.freeze(Object.keys(aliases)),
    start: (options = '', alias = name) =>
      startOf(settle(readOptions(alias, schema, options, aliases[alias]))),
  });
}
