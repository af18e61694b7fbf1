import type { Command } from 'commander';
import { takeInput } from '../cli/input.js';
import type { ShowFlags } from './show-run.js';

export function addShow(program: Command): void {
  takeInput(program.command('show'))
    .description('print the board of each record, and its comments and variations')
    .option('--json', 'print one line of JSON for each record')
    .action(async (file: string | undefined, flags: ShowFlags) => {
      await (await import('./show-run.js')).showAll(file, flags);
    });
}
