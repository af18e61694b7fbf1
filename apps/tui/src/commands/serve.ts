import { Option, type Command } from 'commander';
import { wholeNumber } from '../cli/flags.js';
import { takeOwnGames } from '../cli/game-flags.js';
import { DEFAULT_PORT, LOG_LEVELS, type ServeFlags } from '../serve/flags.js';

const EXAMPLES = `
Examples:
  inarow serve --lan
  inarow serve module:connect-four.js
  inarow serve --url https://example.org/games/ --trust-proxy loopback
  inarow serve --database postgres://inarow@localhost/inarow
  inarow serve --backup games.db`;

export function addServe(program: Command): void {
  const option = (flags: string, description: string, ...conflicts: string[]): Option =>
    new Option(flags, description).conflicts(conflicts);
  takeOwnGames(program.command('serve'))
    .description('run a server for online play, with the web app')
    .option('--port <N>', 'the port; 0 takes any', wholeNumber(0, 65535), DEFAULT_PORT)
    .addOption(option('--host <ADDRESS>', 'the address to listen on (default: 127.0.0.1)', 'lan'))
    .option('--lan', 'open it to the local network, and show a QR code')
    .option('--url <PUBLIC_URL>', 'the address that others use, for links')
    .addOption(option('--data <DIR>', 'the folder of its SQLite database', 'database'))
    .option('--database <URL>', 'use PostgreSQL instead (default: $DATABASE_URL)')
    .option('--trust-proxy <LIST>', "believe these proxies' X-Forwarded headers, such as loopback")
    .option('--no-limits', 'lift the limits on rates and counts, for benchmarks')
    .addOption(option('--log-level <LEVEL>', 'how much to log').choices(LOG_LEVELS).default('info'))
    .addOption(
      option('--backup <FILE>', 'copy the SQLite database to a new file, and exit', 'database'),
    )
    .addHelpText('after', EXAMPLES)
    .action(async (_games, flags: ServeFlags) => {
      const { serve } = await import('../serve/serve.js');
      await serve(flags);
    });
}
