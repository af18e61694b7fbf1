import { Option, type Command } from 'commander';
import { clockOption, repeated, timeOption, wholeNumber } from '../cli/flags.js';
import { gameOption } from '../cli/game-flags.js';
import { ratedOption, takeNameFlags, takeScreenFlags } from '../online/flags.js';
import type { InviteFlags, JoinFlags, WatchFlags } from '../online/flags.js';
import { takeProgramFlags, takeStartFlags } from '../play/flags.js';
import { DEFAULT_PORT } from '../serve/flags.js';

const INVITE_EXAMPLES = `
Without --server, inarow runs a server for as long as you play.

Examples:
  inarow invite quarto --lan --name Ada
  inarow invite gomoku --server https://example.org/games/ --clock 5+3 --wins 3
  inarow invite mnk:size=7x6,k=4,players=3 --lan -p me -p open -p hard`;

const JOIN_EXAMPLES = `
Joining again returns you to your seat. If every seat is taken, you watch.
In a tournament it plays every round, and then shows the table.

Examples:
  inarow join 'http://192.168.1.5:4311/#/match/ID' --name Grace
  inarow join LINK -p max`;

const OWN_COPY = 'your copy of the game, if it is not a built-in one';

export function addInvite(program: Command): void {
  const command = program
    .command('invite')
    .description('start an online match, and get a link to send')
    .argument('[GAME]', 'the game and its options (default: tictactoe)')
    .addOption(new Option('--server <URL>', 'play on this server').conflicts(['lan', 'port']))
    .option('--lan', 'let the local network join, and show a QR code')
    .option(
      '--port <N>',
      `the port of your own server (default: ${DEFAULT_PORT} if it is free)`,
      wholeNumber(0, 65535),
    )
    .option(
      '-p, --player <SEAT>',
      'the next seat: me, open, easy, medium, hard or max (default: me, then open)',
      repeated,
    )
    .addOption(clockOption('a clock such as 3+2, or 2d for two days a turn'))
    .option('--wins <N>', 'play rounds until a player has won N', wholeNumber(1, 99))
    .addOption(ratedOption())
    .addOption(
      new Option('--against <NAME>', 'challenge the player who has kept this name').conflicts([
        'lan',
        'port',
      ]),
    );
  takeScreenFlags(takeNameFlags(takeStartFlags(command)))
    .addHelpText('after', INVITE_EXAMPLES)
    .action(async (game: string | undefined) => {
      const { invite } = await import('../online/commands.js');
      await invite(game, command.optsWithGlobals<InviteFlags>());
    });
}

export function addJoin(program: Command): void {
  const command = program
    .command('join')
    .description('take a seat in an online match, or enter a tournament')
    .argument('<LINK>', 'the link of the match or the tournament')
    .addOption(gameOption(OWN_COPY))
    .option('-p, --player <PLAYER>', 'let a bot or an outside program play your seat')
    .addOption(timeOption('the time that max takes for a move, and a cap for other bots'));
  takeScreenFlags(takeProgramFlags(takeNameFlags(command)))
    .addHelpText('after', JOIN_EXAMPLES)
    .action(async (link: string) => {
      const { join } = await import('../online/commands.js');
      await join(link, command.optsWithGlobals<JoinFlags>());
    });
}

export function addWatch(program: Command): void {
  const command = program
    .command('watch')
    .description('watch an online match or a tournament')
    .argument('<LINK>', 'the link of the match or the tournament')
    .addOption(gameOption(OWN_COPY));
  takeScreenFlags(command).action(async (link: string) => {
    const { watch } = await import('../online/commands.js');
    await watch(link, command.optsWithGlobals<WatchFlags>());
  });
}
