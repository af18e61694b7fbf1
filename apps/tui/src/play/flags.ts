import type { Command } from 'commander';
import { ONE_DAY, boardOption, turnOption, wholeNumber } from '../cli/flags.js';
import type { LookFlags } from '../cli/look-flags.js';
import type { ListFlags } from '../cli/reading.js';

/** Where a new game starts. */
export interface StartFlags {
  readonly board?: string;
  readonly turn?: number;
  readonly moves?: string;
}

export const takeStartFlags = (command: Command): Command =>
  command
    .addOption(boardOption())
    .addOption(turnOption())
    .option('--moves <MOVES>', 'start after these moves');

/** How outside programs are run. */
export interface ProgramFlags {
  readonly time?: number;
  readonly margin?: number;
  readonly log?: string;
}

export const takeProgramFlags = (command: Command): Command =>
  command
    .option(
      '--margin <MS>',
      'how late an outside program may be (default: 1000)',
      wholeNumber(0, ONE_DAY),
    )
    .option('--log <FILE>', 'append all that outside programs hear and say');

export interface PlayFlags extends LookFlags, ProgramFlags, ListFlags, StartFlags {
  readonly record?: number;
  readonly player?: readonly string[];
  readonly mode?: number;
  readonly wins?: number;
  readonly empty?: number;
  readonly name?: readonly string[];
  readonly marker?: readonly string[];
  readonly seed?: number;
  readonly threads?: number;
  readonly clock?: string;
  readonly save?: string;
  readonly resume?: string | true;
  readonly plain?: true;
  readonly debug?: true;
}
