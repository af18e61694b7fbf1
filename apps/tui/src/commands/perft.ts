import { perft } from '@inarow/engine';
import type { Command } from 'commander';
import { wholeNumber } from '../cli/flags.js';
import { readInput, takeInput, type InputFlags } from '../cli/input.js';
import { print } from '../cli/output.js';

export function addPerft(program: Command): void {
  takeInput(program.command('perft'))
    .description('count the move sequences of exactly N moves')
    .requiredOption('--depth <N>', 'the number of moves', wholeNumber(0, 1000))
    .action(async (file: string | undefined, flags: InputFlags & { depth: number }) => {
      for await (const { position } of readInput(file, flags)) {
        await print(String(perft(position, flags.depth)));
      }
    });
}
