/**
 * The games that the user of a command has brought. An app adds them once in each of its threads, and
 * every spec that is read there may then name them. A library's user passes `games` instead.
 */
import { defineGame, definitionOf } from './define-game.js';
import { InarowError, isWithin } from './errors.js';
import { BUILT_IN, KNOWN, namesOf } from './known-games.js';
import type { GameType } from './position.js';
import type { Rules } from './rules.js';
import { MARKS } from './text-board.js';
import { printable } from './text.js';

/** A game of the user's own, with its words for a menu. */
export interface AddedGame {
  readonly type: GameType;
  readonly title: string;
  /** Empty if the definition gives none. */
  readonly goal: string;
}

/** A column is named by one letter. */
const LONGEST_SIDE = 26;

const added: AddedGame[] = [];

export const addedGames = (): readonly AddedGame[] => added;

/** JavaScript has no compiler to catch a definition of the wrong shape. */
function requireShape(rules: unknown, schema: object = {}): void {
  if (typeof rules !== 'function') {
    throw new InarowError('bad-rules', 'rules must be a function that returns the rules');
  }
  for (const [name, option] of Object.entries(schema)) {
    const isKnown = Array.isArray(option)
      ? option.length > 0
      : ['unwritten', 'read', 'min'].some((field) => field in Object(option));
    if (isKnown) continue;
    const forms = 'an array of words, or { default, min, max }';
    throw new InarowError('bad-rules', `the option ${name} must be ${forms}`);
  }
}

/** Options may change the seats and the board, so this is asked of every kernel. */
function fitForApps(name: string, rules: Rules): Rules {
  const refusal = (problem: string): InarowError =>
    new InarowError('bad-option', `${name} ${problem}`);
  if (typeof rules !== 'object' || rules === null) throw refusal('has a rules() that returns none');
  const { seats, grid } = rules;
  if (!isWithin(seats, 2, MARKS.length)) {
    throw refusal(`must have 2 to ${MARKS.length} seats, not ${seats}`);
  }
  if (grid && ![grid.width, grid.height].every((side) => isWithin(side, 1, LONGEST_SIDE))) {
    const size = `${grid.width}x${grid.height}`;
    throw refusal(`must have a grid of 1 to ${LONGEST_SIDE} squares a side, not ${size}`);
  }
  return rules;
}

/** The same rules, which throw what `explain` makes of an error. An instance of a class is left as it is. */
function explaining(rules: Rules, explain?: (error: unknown) => unknown): Rules {
  if (!explain || Object.getPrototypeOf(rules) !== Object.prototype) return rules;
  const guarded =
    (rule: (first: unknown, second: unknown) => unknown) => (first: unknown, second: unknown) => {
      try {
        return rule.call(rules, first, second);
      } catch (error) {
        throw explain(error);
      }
    };
  const methods = Object.entries(rules).filter(([, rule]) => typeof rule === 'function');
  return { ...rules, ...Object.fromEntries(methods.map(([name, rule]) => [name, guarded(rule)])) };
}

/**
 * Adds what a module exported. That may come from another copy of the engine, whose positions and
 * errors are not instances of this one's classes, so the game is defined again here.
 */
export function addGame(exported: unknown, explain?: (error: unknown) => unknown): GameType {
  const definition = definitionOf(exported);
  if (!definition) {
    throw new InarowError('bad-rules', 'its default export must be what defineGame returns');
  }
  requireShape(definition.rules, definition.options);
  const { name, title = name, goal = '' } = definition;
  const type = defineGame({
    ...definition,
    rules: (options) => explaining(fitForApps(name, definition.rules(options)), explain),
  });
  for (const known of KNOWN) {
    const taken = namesOf(known).find((each) => namesOf(type).includes(each));
    if (taken === undefined) continue;
    const owner = BUILT_IN.includes(known) ? 'a built-in game' : 'the game of another file';
    throw new InarowError('bad-rules', `the name ${taken} belongs to ${owner}; choose another`);
  }
  KNOWN.push(type);
  added.push({ type, title: printable(String(title)), goal: printable(String(goal)) });
  return type;
}
