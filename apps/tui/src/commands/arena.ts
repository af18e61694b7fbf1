import type { SprtOptions } from '@inarow/arena';
import { InvalidArgumentError, type Command } from 'commander';
import { repeated, wholeNumber } from '../cli/flags.js';
import { notationOption, splitOption } from '../cli/reading.js';
import type { ArenaFlags } from './arena-run.js';
import { withMatchFlags } from './match-flags.js';

const ERROR_RATE = 0.05;

const EXAMPLES = `
Players:
  easy, medium, hard, max, random, simple, heuristic, montecarlo, minimax, mcts
  ladder:rating=N, module:FILE, ugi:COMMAND, gomocup:COMMAND, codingame:COMMAND

Examples:
  inarow arena ultimate -p montecarlo -p random
  inarow arena gomoku -p hard -p "gomocup:./pbrain-mine" --time 200 --jobs 2
  inarow arena quarto -p module:new.mjs -p module:old.mjs --sprt 0,10
  inarow arena ultimate -p max -p hard --clock 10s+0.1s --resume games.inarow`;

function readSprt(text: string): SprtOptions {
  const words = text.split(',').map((word) => word.trim());
  if (![2, 4].includes(words.length) || !words.every((word) => /^[-+]?\d*\.?\d+$/.test(word))) {
    throw new InvalidArgumentError('It must be ELO0,ELO1 or ELO0,ELO1,ALPHA,BETA, as in 0,10.');
  }
  const [elo0, elo1, alpha = ERROR_RATE, beta = ERROR_RATE] = words.map(Number);
  return { elo0: elo0!, elo1: elo1!, alpha, beta };
}

export function addArena(program: Command): void {
  const command = program
    .command('arena')
    .description('play bots against each other, and compare them')
    .argument('<GAME>', 'such as ultimate or mnk:size=9,k=5')
    .option(
      '-p, --player <PLAYER>',
      'a bot; more than there are seats make a round robin',
      repeated,
    )
    .option('--name <NAME>', 'what to call the nth player', repeated);
  withMatchFlags(command, 'games for each pairing')
    .option('--resume [FILE]', 'go on with the match in FILE, or in that of --save')
    .option('--openings <FILE>', 'start from the positions in a file, instead of random ones')
    .addOption(notationOption())
    .addOption(splitOption())
    .option('--opening-moves <N>', 'the length of openings; 0 for none', wholeNumber(0, 400))
    .option('--sprt <ELO0,ELO1>', 'stop once a gain in logistic Elo is shown, or none', readSprt)
    .addHelpText('after', EXAMPLES)
    .action(async (game: string, flags: ArenaFlags) => {
      const { runArena } = await import('./arena-run.js');
      await runArena(game, flags);
    });
}
