import { Option, type Command } from 'commander';
import { takeInput } from '../cli/input.js';
import type { ConvertFlags } from './convert-run.js';
import { DEFAULT_PORT } from './web.js';

export function addConvert(program: Command): void {
  takeInput(program.command('convert'))
    .description('print games in another format, or a position as a picture')
    .addOption(
      new Option('--to <FORMAT>', 'the format to write')
        .choices(['inarow', 'sgf', 'psq', 'link', 'svg'])
        .default('inarow'),
    )
    .option('--numbers', 'show the number of each move in the picture of --to svg')
    .option(
      '--url <URL>',
      'the address of the web app, for links',
      `http://127.0.0.1:${DEFAULT_PORT}/`,
    )
    .action(async (file: string | undefined, flags: ConvertFlags) => {
      await (await import('./convert-run.js')).convertAll(file, flags);
    });
}
