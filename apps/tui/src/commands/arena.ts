import type { SprtOptions } from '@inarow/arena';
import { InvalidArgumentError, type Command } from 'commander';
import { ONE_DAY, repeated, seedOption, timeOption, wholeNumber } from '../cli/flags.js';
import { notationOption, splitOption } from '../cli/reading.js';
import type { ArenaFlags } from './arena-run.js';

const ERROR_RATE = 0.05;

const EXAMPLES = `
Players:
  easy, medium, hard, max, random, simple, heuristic, montecarlo, minimax, mcts
  ladder:rating=N, module:FILE, ugi:COMMAND, gomocup:COMMAND, codingame:COMMAND

Examples:
  inarow arena ultimate -p montecarlo -p random
  inarow arena gomoku -p hard -p "gomocup:./pbrain-mine" --time 200 --jobs 2
  inarow arena quarto -p module:new.mjs -p module:old.mjs --sprt 0,10`;

function readSprt(text: string): SprtOptions {
  const words = text.split(',').map((word) => word.trim());
  if (![2, 4].includes(words.length) || !words.every((word) => /^[-+]?\d*\.?\d+$/.test(word))) {
    throw new InvalidArgumentError('It must be ELO0,ELO1 or ELO0,ELO1,ALPHA,BETA, as in 0,10.');
  }
  const [elo0, elo1, alpha = ERROR_RATE, beta = ERROR_RATE] = words.map(Number);
  return { elo0: elo0!, elo1: elo1!, alpha, beta };
}

export function addArena(program: Command): void {
  program
    .command('arena')
    .description('play bots against each other, and rate them')
    .argument('<GAME>', 'such as ultimate or mnk:size=9,k=5')
    .option(
      '-p, --player <PLAYER>',
      'a bot; more than there are seats make a round robin',
      repeated,
    )
    .option('--name <NAME>', 'what to call the nth player', repeated)
    .option('--games <N>', 'games for each pairing (default: 100)', wholeNumber(1, 1_000_000_000))
    .addOption(timeOption('milliseconds for each move'))
    .option('--jobs <N>', 'games to play at once (default: 1)', wholeNumber(1, 256))
    .addOption(seedOption())
    .option('--openings <FILE>', 'start from the positions in a file, instead of random ones')
    .addOption(notationOption())
    .addOption(splitOption())
    .option('--opening-moves <N>', 'the length of openings; 0 for none', wholeNumber(0, 400))
    .option('--sprt <ELO0,ELO1>', 'stop once the first player is shown to gain or not', readSprt)
    .option('--margin <MS>', 'how late a program may be (default: 1000)', wholeNumber(0, ONE_DAY))
    .option('--pause <MS>', 'a rest for a program after each of its moves', wholeNumber(0, ONE_DAY))
    .option('--save <FILE>', 'append each game as it ends')
    .option('--log <FILE>', 'append all that programs hear and say; - for standard error')
    .option('--json', 'print the results as one line of JSON')
    .addHelpText('after', EXAMPLES)
    .action(async (game: string, flags: ArenaFlags) => {
      const { runArena } = await import('./arena-run.js');
      await runArena(game, flags);
    });
}
