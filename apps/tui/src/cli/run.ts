import { InarowError, type ErrorCode } from '@inarow/engine';
import { printable } from '@inarow/engine/internal';
import { CommanderError, type Command } from 'commander';
import { gameFlagsFor } from './game-flags.js';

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

/** A record, a link or a client only names its game, and never loads one. */
function withAdvice(error: unknown): string {
  const message = messageOf(error);
  const name = /^unknown game "(\w+)"/.exec(message)?.[1] ?? '';
  // A game that is loaded here can be unknown only to a server.
  const flags = gameFlagsFor([name]);
  if (flags) return `the server does not have the game ${name}; start it as inarow serve${flags}`;
  return error instanceof InarowError && error.code === 'unknown-game' && !message.endsWith('?')
    ? `${message}. For a game of your own, give module:FILE as GAME or with --game`
    : message;
}

/** Says what went wrong, and gives the exit status for it. */
function report(error: unknown): number {
  // Commander has already printed its message, the help or the version.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : BAD_INPUT;
  warn(withAdvice(error));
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
