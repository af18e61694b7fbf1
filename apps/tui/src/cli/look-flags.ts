import { Option, type Command } from 'commander';

/** Flags that override the stored settings for one run. */
export interface LookFlags {
  readonly theme?: 'auto' | 'dark' | 'light' | 'no-colour';
  readonly colourBlind?: true;
  readonly ascii?: true;
}

export const takeLook = (command: Command): Command =>
  command
    .addOption(
      new Option('--theme <THEME>', "suit the terminal's background").choices([
        'auto',
        'dark',
        'light',
        'no-colour',
      ]),
    )
    .option('--colour-blind', 'use colours that are easy to tell apart')
    .option('--ascii', 'draw with ASCII characters only');

/** Whether there is a keyboard to read and a screen to draw on. */
export const hasTerminal = (): boolean =>
  Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== 'dumb';
