import { InarowError } from './errors.js';
import { deepFreeze } from './freeze.js';
import type { Game, Square } from './game.js';
import { startOf, type GameType } from './position.js';
import type { Rules } from './rules.js';
import { readOptions, writeSpec, type Options, type OptionValues } from './spec.js';
import { squareName } from './squares.js';

/** What {@link defineGame} takes. */
export interface GameDefinition<State, Details, Schema extends Options> {
  /** Lower-case letters and digits, starting with a letter. */
  readonly name: string;
  /** What the apps call it, such as `Connect Four`. The default is its name. */
  readonly title?: string;
  /** What wins, in a few words that the apps show beside the title: `4 in a row`. */
  readonly goal?: string;
  /** The options that a spec may set, in the order in which they are written out. */
  readonly options?: Schema;
  /** Other names for the game, each with defaults of its own. */
  readonly aliases?: Readonly<Record<string, Partial<OptionValues<Schema>>>>;
  /** The reason that options, each fine alone, don't go together. */
  readonly whyInvalid?: (options: OptionValues<Schema>) => string | null;
  /** Builds the kernel for one set of options. */
  readonly rules: (options: OptionValues<Schema>) => Rules<State, Details>;
}

const NAME = /^[a-z][a-z0-9]*$/;
const KERNEL = ['start', 'copy', 'turn', 'legalMoves', 'apply', 'outcome', 'moveName'] as const;

/** Every copy of the engine has the same symbol, so each can read the games of another. */
const DEFINITION = Symbol.for('inarow.definition');

/** What a game was made from, or undefined if the value is no game. */
export const definitionOf = (
  value: unknown,
): GameDefinition<unknown, unknown, Options> | undefined => Object(value)[DEFINITION];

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

  const type: GameType<Details> = {
    name,
    aliases: Object.freeze(Object.keys(aliases)),
    start: (options = '', alias = name) =>
      startOf(settle(readOptions(alias, schema, options, aliases[alias]))),
  };
  return Object.freeze(
    Object.defineProperty(type, DEFINITION, { value: Object.freeze({ ...definition }) }),
  );
}
