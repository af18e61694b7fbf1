import type { Command } from 'commander';
import { takeInput } from '../cli/input.js';
import { takeLook } from '../cli/look-flags.js';
import type { StudyFlags } from './study-run.js';

export function addStudy(program: Command): void {
  const command = program
    .command('study')
    .description('list your studies, or open a game or a position as one');
  takeLook(takeInput(command)).action(async (file: string | undefined) => {
    await (await import('./study-run.js')).study(file, command.optsWithGlobals<StudyFlags>());
  });
}
