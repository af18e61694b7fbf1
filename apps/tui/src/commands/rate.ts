import type { Command } from 'commander';
import { repeated } from '../cli/flags.js';
import { withMatchFlags } from './match-flags.js';
import type { RateFlags } from './rate-run.js';

const EXAMPLES = `
Examples:
  inarow rate ultimate:won=closed -p module:bot.mjs
  inarow rate gomoku -p "gomocup:./pbrain-mine" --time 200 --games 400 --jobs 2`;

export function addRate(program: Command): void {
  const command = program
    .command('rate')
    .description("place a bot on a game's ladder, where random play is 0")
    .argument('<GAME>', 'a built-in game for two seats')
    .option('-p, --player <PLAYER>', 'the bot to rate, as in arena', repeated);
  withMatchFlags(command, 'games in all')
    .addHelpText('after', EXAMPLES)
    .action(async (game: string, flags: RateFlags) => {
      const { runRate } = await import('./rate-run.js');
      await runRate(game, flags);
    });
}
