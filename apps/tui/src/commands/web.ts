import type { Command } from 'commander';
import { wholeNumber } from '../cli/flags.js';
import { takeOwnGames } from '../cli/game-flags.js';

/** Fixed, because a browser keeps saved games by address. */
export const DEFAULT_PORT = 4310;

export function addWeb(program: Command): void {
  takeOwnGames(program.command('web'))
    .description('play in the browser')
    .option('--port <N>', 'the port on 127.0.0.1; 0 takes any', wholeNumber(0, 65535), DEFAULT_PORT)
    .option('--no-browser', 'only print the address')
    .action(async (_games, { port, browser }: { port: number; browser: boolean }) => {
      const { serveWebApp } = await import('../web/serve.js');
      await serveWebApp(port, browser);
    });
}
