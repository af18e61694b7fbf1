import { Option, type Command } from 'commander';
import type { AdminTask } from '../serve/admin.js';
import type { DataFlags } from '../serve/flags.js';

const TASKS: Readonly<Record<AdminTask, readonly [words: string, description: string]>> = {
  players: ['[TEXT]', 'list the players, or those whose name holds TEXT'],
  rename: ['<PLAYER> <NAME>', 'give a player another name'],
  ban: ['<PLAYER>', "refuse a player's requests, and take them off the leaderboards"],
  unban: ['<PLAYER>', 'end a ban'],
  'reset-passphrase': ['<PLAYER>', 'sign a player out everywhere, and print a new passphrase'],
  close: ['[CODE]', 'let in new players only with this invitation code, or a random one'],
  open: ['', 'let in new players without a code'],
};

export function addAdmin(program: Command): void {
  const parent = program
    .command('admin')
    .description("manage a server's players, while it runs or not")
    .addHelpText('after', '\nPLAYER is an id or a name. Give --data or --database as for serve.');
  for (const [task, [words, description]] of Object.entries(TASKS)) {
    const command = parent
      .command(`${task} ${words}`.trim())
      .description(description)
      .addOption(new Option('--data <DIR>', "the server's folder").conflicts('database'))
      .option('--database <URL>', "the server's PostgreSQL (default: $DATABASE_URL)");
    command.action(async () => {
      const { admin } = await import('../serve/admin.js');
      await admin(task as AdminTask, command.args, command.opts<DataFlags>());
    });
  }
}
