import { Option, type Command } from 'commander';
import { seedOption, wholeNumber } from '../cli/flags.js';
import { takeLook } from '../cli/look-flags.js';
import type { PuzzleFlags } from './puzzle-run.js';

/** The flags that choose puzzles. */
const CHOICES = ['count', 'seed', 'turns'];

export function addPuzzle(program: Command): void {
  const command = program
    .command('puzzle')
    .description('find the forced win')
    .argument('[GAME]', 'any game for two players (default: each game in turn)')
    .option('--count <N>', 'how many (default: no end, or one with --json)', wholeNumber(1, 1e6))
    .addOption(seedOption())
    .option('--turns <1-5>', 'aim for wins in this many turns', wholeNumber(1, 5))
    .addOption(new Option('--daily', "today's puzzle").conflicts(CHOICES))
    .addOption(
      new Option('--drill', 'the mistakes of your lost games').conflicts([
        ...CHOICES,
        'daily',
        'json',
      ]),
    )
    .option('--plain', 'print lines instead of drawing a screen')
    .option('--json', 'print each puzzle, with its solutions, as a line of JSON');
  takeLook(command).action(async (game: string | undefined) => {
    await (await import('./puzzle-run.js')).puzzle(game, command.optsWithGlobals<PuzzleFlags>());
  });
}
