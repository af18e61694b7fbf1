/** The flags of every command that has bots play a run of games. */
import type { Command } from 'commander';
import { clockOption, ONE_DAY, seedOption, timeOption, wholeNumber } from '../cli/flags.js';

export interface MatchFlags {
  readonly games?: number;
  readonly time?: number;
  readonly clock?: string;
  readonly jobs?: number;
  readonly seed?: number;
  readonly margin?: number;
  readonly pause?: number;
  readonly save?: string;
  readonly log?: string;
  readonly json?: boolean;
}

/** `games` says what `--games` counts. */
export const withMatchFlags = (command: Command, games: string): Command =>
  command
    .option('--games <N>', `${games} (default: 100)`, wholeNumber(1, 1_000_000_000))
    .addOption(timeOption('milliseconds for each move'))
    .addOption(clockOption('time for a game and for each turn, as in 10s+0.1s'))
    .option('--jobs <N>', 'games to play at once (default: 1)', wholeNumber(1, 256))
    .addOption(seedOption())
    .option(
      '--margin <MS>',
      'how late a program may be (default: 1000; 0 on a clock)',
      wholeNumber(0, ONE_DAY),
    )
    .option('--pause <MS>', 'a rest for a program after each of its moves', wholeNumber(0, ONE_DAY))
    .option('--save <FILE>', 'append each game as it ends')
    .option('--log <FILE>', 'append all that programs hear and say; - for standard error')
    .option('--json', 'print the results as one line of JSON');
