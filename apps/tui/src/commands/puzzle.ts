import { Option, type Command } from 'commander';
import { seedOption, wholeNumber } from '../cli/flags.js';
import { gameOption } from '../cli/game-flags.js';
import { takeLook } from '../cli/look-flags.js';
import type { PuzzleFlags } from './puzzle-run.js';

/** The flags that choose puzzles. */
const CHOICES = ['count', 'seed', 'turns', 'motif', 'rating'];

export function addPuzzle(program: Command): void {
  const command = program
    .command('puzzle')
    .description('find the forced win, or the one move that holds')
    .argument('[GAME]', 'any game for two players (default: each game in turn)')
    .option('--count <N>', 'how many (default: no end, or one with --json)', wholeNumber(1, 1e6))
    .addOption(seedOption())
    .option('--turns <N>', 'aim for this many turns: up to 5, or 10 in gomoku', wholeNumber(1, 10))
    .option('--motif <NAME>', 'only puzzles with this idea, such as defence')
    .option(
      '--rating <N>',
      'aim for this difficulty (default: your puzzle rating)',
      wholeNumber(0, 4000),
    )
    .addOption(new Option('--daily', "today's puzzle").conflicts(CHOICES))
    .addOption(
      new Option('--drill', 'practise your own mistakes that are due').conflicts([
        ...CHOICES,
        'daily',
        'json',
      ]),
    )
    .addOption(gameOption('load a game of your own, for --drill'))
    .option('--plain', 'print lines instead of drawing a screen')
    .option('--json', 'print each puzzle, with its solutions, as a line of JSON');
  takeLook(command).action(async (game: string | undefined) => {
    await (await import('./puzzle-run.js')).puzzle(game, command.optsWithGlobals<PuzzleFlags>());
  });
}
