import type { Command } from 'commander';
import { seedOption, threadsOption, timeOption, wholeNumber } from '../cli/flags.js';
import { takeInput } from '../cli/input.js';
import type { AnalyseFlags } from './analyse-run.js';

export function addAnalyse(program: Command): void {
  takeInput(program.command('analyse').alias('analyze'))
    .description('rate the moves of the last position, best first')
    .addOption(timeOption('search for this long').conflicts('nodes'))
    .option('--nodes <N>', 'search this many positions instead', wholeNumber(1, 1e12))
    .option('--lines <N>', 'rate only the best N moves', wholeNumber(1, 1000))
    .addOption(seedOption())
    .addOption(threadsOption())
    .option('--tree', 'also print the minimax tree')
    .option('--json', 'print one line of JSON for each record')
    .action(async (file: string | undefined, flags: AnalyseFlags) => {
      const { analyseAll } = await import('./analyse-run.js');
      const { withThreads } = await import('../threads.js');
      await withThreads(flags.threads, () => analyseAll(file, flags));
    });
}
