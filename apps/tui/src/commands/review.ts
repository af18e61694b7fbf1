import type { Command } from 'commander';
import { timeOption, wholeNumber } from '../cli/flags.js';
import { takeInput } from '../cli/input.js';
import type { ReviewFlags } from './review-run.js';

export function addReview(program: Command): void {
  takeInput(program.command('review'))
    .description('judge each move of a game, and say why each mistake was one')
    .addOption(timeOption('search this long for each move, on average').conflicts('nodes'))
    .option('--nodes <N>', 'search this many positions instead', wholeNumber(1, 1e12))
    .option('--json', 'print one line of JSON for each record')
    .action(async (file: string | undefined, flags: ReviewFlags) => {
      await (await import('./review-run.js')).reviewAll(file, flags);
    });
}
