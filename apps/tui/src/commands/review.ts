import { Option, type Command } from 'commander';
import { threadsOption, timeOption, wholeNumber } from '../cli/flags.js';
import { takeInput } from '../cli/input.js';
import type { ReviewFlags } from './review-run.js';

export function addReview(program: Command): void {
  takeInput(program.command('review'))
    .description('judge each move of a game, and say why each mistake was one')
    .addOption(timeOption('search this long for each move, on average').conflicts('nodes'))
    .option('--nodes <N>', 'search this many positions instead', wholeNumber(1, 1e12))
    .addOption(threadsOption())
    .option('--json', 'print one line of JSON for each record')
    .addOption(
      new Option('--to <FORMAT>', 'write the game with its marks, reasons and better lines')
        .choices(['inarow'])
        .conflicts('json'),
    )
    .action(async (file: string | undefined, flags: ReviewFlags) => {
      const { reviewAll } = await import('./review-run.js');
      const { withThreads } = await import('../threads.js');
      await withThreads(flags.threads, () => reviewAll(file, flags));
    });
}
