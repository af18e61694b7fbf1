import type { Command } from 'commander';
import { gameOption } from '../cli/game-flags.js';
import { takeLook } from '../cli/look-flags.js';
import type { ProgressFlags } from './progress-run.js';

export function addProgress(program: Command): void {
  const command = program
    .command('progress')
    .description('show your ratings, your accuracy and what to practise')
    .addOption(gameOption('include a game of your own'))
    .option('--plain', 'print lines instead of drawing a screen')
    .option('--json', 'print it all as one line of JSON');
  takeLook(command).action(async () => {
    await (await import('./progress-run.js')).progress(command.optsWithGlobals<ProgressFlags>());
  });
}
