import { InarowError, type ErrorCode } from '@inarow/engine';
import { printable } from '@inarow/engine/internal';
import { CommanderError, type Command } from 'commander';

const FAILURE = 1;
const BAD_INPUT = 2;

/** The refusals that are not the user's doing. */
const FAILURES: readonly ErrorCode[] = ['player-failed', 'bad-rules'];

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

const printableLines = (text: string): string => text.split('\n').map(printable).join('\n');

export function warn(message: string): void {
  process.stderr.write(`inarow: ${printableLines(message)}\n`);
}

/** Has commander throw instead of exit, and word its errors like ours. Subcommands inherit this. */
export const reportUsageErrors = (program: Command): Command =>
  program.exitOverride().configureOutput({
    outputError: (message) => warn(message.replace(/^error: /, '').trimEnd()),
  });

/** A record or a link only names its game, and never loads one. */
const adviceOn = (error: unknown): string =>
  error instanceof InarowError && error.code === 'unknown-game' && !error.message.endsWith('?')
    ? '. For a game of your own, give module:FILE as GAME or with --game'
    : '';

/** Says what went wrong, and gives the exit status for it. */
function report(error: unknown): number {
  // Commander has already printed its message, the help or the version.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
  warn(messageOf(error) + adviceOn(error));
  return error instanceof InarowError && !FAILURES.includes(error.code) ? BAD_INPUT : FAILURE;
}

function crash(error: unknown): never {
  // Reported last of all, so that a full-screen app has given the terminal back by then.
  process.once('exit', () => warn(messageOf(error)));
  process.exit(FAILURE);
}

/** Runs a program on the process's arguments, turning every error into a line and a status. */
export async function run(program: Command): Promise<void> {
  process.on('uncaughtException', crash);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // The reader has all it wants, as with `| head`.
    if (error.code === 'EPIPE') process.exit(0);
    crash(error);
  });
  process.stderr.on('error', () => undefined);
  try {
    await program.parseAsync(process.argv, { from: 'node' });
  } catch (error) {
    process.exitCode = report(error);
  }
}
