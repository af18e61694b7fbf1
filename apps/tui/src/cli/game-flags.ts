// `module:FILE` where a game is named. This is the only way to a game's file, so that no record, link
// or client can have one loaded.
import { InvalidArgumentError, Option, type Command } from 'commander';
import { repeated } from './flags.js';
import { shellWord } from './shell.js';

export interface GameFlags {
  /** The specs of the games that `--game` loaded. */
  readonly game?: readonly string[];
}

const isModule = (spec: unknown): spec is string =>
  typeof spec === 'string' && /^\s*module:/i.test(spec);

function modules(spec: string, earlier?: readonly string[]): string[] {
  if (isModule(spec)) return repeated(spec, earlier);
  throw new InvalidArgumentError('It must be module:FILE, as in module:connect-four.js.');
}

/** For a command that comes upon its game in a file, behind a link or on a menu. */
export const gameOption = (description: string): Option =>
  new Option('--game <module:FILE>', description).argParser(modules);

/** For a command that offers games to others. */
export const takeOwnGames = (command: Command): Command =>
  command
    .argument('[GAME...]', 'module:FILE for each game of your own', modules)
    .addOption(gameOption('the same'));

/** How the command line named each game of its own, by the game's name. */
const typedAs = new Map<string, string>();

/** What a suggested command must end with to have these games, by default all. Empty for built-in ones. */
export const gameFlagsFor = (names: Iterable<string> = typedAs.keys()): string =>
  [...names]
    .flatMap((name) => (typedAs.has(name) ? ` --game ${shellWord(typedAs.get(name)!)}` : []))
    .join('');

async function resolved(value: unknown): Promise<unknown> {
  if (isModule(value)) {
    const spec = await (await import('../own-games/load-game.js')).loadGame(value);
    typedAs.set(spec.split(':')[0]!, value);
    return spec;
  }
  if (!Array.isArray(value)) return value;
  const specs = [];
  for (const each of value) specs.push(await resolved(each));
  return specs;
}

/** A hook that loads each `module:FILE` in GAME and `--game`, and leaves the game's spec in its place. */
export async function loadNamedGames(program: Command, command: Command): Promise<void> {
  for (const [at, argument] of command.registeredArguments.entries()) {
    if (argument.name() !== 'GAME') continue;
    command.processedArgs[at] = await resolved(command.processedArgs[at]);
  }
  for (const each of new Set([program, command])) {
    const given: unknown = each.getOptionValue('game');
    if (given !== undefined) each.setOptionValueWithSource('game', await resolved(given), 'cli');
  }
}
