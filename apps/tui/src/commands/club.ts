import type { Command } from 'commander';
import { clockOption, repeated, timeOption, wholeNumber } from '../cli/flags.js';
import type * as Accounts from '../club/account-commands.js';
import type * as Tournaments from '../club/tournament-commands.js';
import { codeOption, ratedOption, serverOption } from '../online/flags.js';
import { takeNameFlags, takeScreenFlags } from '../online/flags.js';
import type { SeekFlags, ServerFlags } from '../online/flags.js';
import { takeProgramFlags } from '../play/flags.js';

const SEEK_EXAMPLES = `
With -p or --games it prints lines. One INAROW_HOME is one player, so give each bot its own.

Examples:
  inarow seek gomoku --server https://example.org/games/ --clock 5+3 --rated
  INAROW_HOME=~/hal inarow seek gomoku --clock 3+2 --rated -p ugi:./hal --name Hal --games 100`;

const PASSPHRASES = '\nA passphrase is asked for without being shown, or read from standard input.';

const GAME = ['<GAME>', 'the game and its options'] as const;

/** A command that talks to a server. */
const atServer = (parent: Command, name: string, description: string): Command =>
  parent.command(name).description(description).addOption(serverOption());

export function addSeek(program: Command): void {
  const command = atServer(program, 'seek', "find an opponent in a server's lobby, and play")
    .argument(...GAME)
    .addOption(clockOption('a clock such as 3+2, or 2d for two days a turn'))
    .addOption(ratedOption())
    .option('-p, --player <PLAYER>', 'put a bot or an outside program into the lobby')
    .option('--games <N>', 'play N games (default: 1)', wholeNumber(1, 1_000_000_000));
  takeNameFlags(command).addOption(
    timeOption('the time that max takes for a move, and a cap for other bots'),
  );
  takeScreenFlags(takeProgramFlags(command))
    .addHelpText('after', SEEK_EXAMPLES)
    .action(async (game: string) => {
      const { seek } = await import('../club/commands.js');
      await seek(game, command.optsWithGlobals<SeekFlags>());
    });
}

export function addLobby(program: Command): void {
  const command = atServer(program, 'lobby', 'see who wants a game, and what is being played');
  takeScreenFlags(takeNameFlags(command)).action(async () => {
    const { lobby } = await import('../club/commands.js');
    await lobby(command.optsWithGlobals());
  });
}

export function addListings(program: Command): void {
  atServer(program, 'profile', "print a player's ratings and latest games")
    .argument('[NAME]', 'a kept name (default: you)')
    .action(async (name: string | undefined, flags: ServerFlags) =>
      (await import('../club/listings.js')).profile(name, flags),
    );
  atServer(program, 'leaderboard', 'print the best people and the best bots at a game')
    .argument(...GAME)
    .action(async (game: string, flags: ServerFlags) =>
      (await import('../club/listings.js')).leaderboard(game, flags),
    );
}

/** `--server` may stand before a subcommand as well as after it. */
const flagsOf = <Flags extends ServerFlags>(command: Command): Flags =>
  command.optsWithGlobals<Flags>();

export function addAccount(program: Command): void {
  const load = (): Promise<typeof Accounts> => import('../club/account-commands.js');
  const account = atServer(program, 'account', 'say who you are on a server; keep your name')
    .addHelpText('after', PASSPHRASES)
    .action(async (flags: ServerFlags) => (await load()).show(flags));
  const keep: Command = atServer(account, 'keep', 'keep your name with a passphrase')
    .argument('[NAME]', 'the name (default: the one that you play under)')
    .addOption(codeOption())
    .addHelpText('after', PASSPHRASES)
    .action(async (name: string | undefined) => (await load()).keep(name, flagsOf(keep)));
  const signIn: Command = atServer(account, 'sign-in', 'be the player who has kept a name')
    .argument('<NAME>', 'the kept name')
    .option('--yes', "do not ask before leaving a guest's open games behind")
    .addHelpText('after', PASSPHRASES)
    .action(async (name: string) => (await load()).signIn(name, flagsOf(signIn)));
  const signOut: Command = atServer(account, 'sign-out', 'sign out here')
    .option('--everywhere', 'sign out on every device')
    .action(async () => (await load()).signOut(flagsOf(signOut)));
  const all: Command = atServer(account, 'export', 'print all your games as records').action(
    async () => (await load()).exportGames(flagsOf(all)),
  );
  const remove: Command = atServer(account, 'delete', 'delete your account and your ratings')
    .option('--yes', 'do not ask first')
    .addHelpText('after', PASSPHRASES)
    .action(async () => (await load()).remove(flagsOf(remove)));
}

export function addTournament(program: Command): void {
  const load = (): Promise<typeof Tournaments> => import('../club/tournament-commands.js');
  const link = ['<LINK>', 'the link of the tournament, or its id'] as const;
  const tournament = atServer(program, 'tournament', 'make, start or export a round robin');
  tournament.addHelpText(
    'after',
    '\ninarow join LINK enters one, and inarow watch LINK follows it.',
  );
  const make: Command = atServer(tournament, 'new', 'make a tournament, and print its link')
    .argument(...GAME)
    .option('--name <NAME>', "the tournament's name (default: Round robin)")
    .option('--size <N>', 'it starts once N have entered (default: 16)', wholeNumber(2, 16))
    .addOption(clockOption('the clock (default: 5+3)'))
    .addOption(ratedOption())
    .option('-p, --player <LEVEL>', 'enter a level: easy, medium, hard or max', repeated)
    .action(async (game: string) =>
      (await load()).make(game, flagsOf<Tournaments.PlanFlags>(make)),
    );
  for (const [action, description] of [
    ['start', 'start your tournament before it is full'],
    ['cancel', 'cancel your tournament'],
  ] as const) {
    const command: Command = atServer(tournament, action, description)
      .argument(...link)
      .action(async (text: string) => (await load()).decide(action, text, flagsOf(command)));
  }
  const all: Command = atServer(tournament, 'export', 'print its games as records')
    .argument(...link)
    .action(async (text: string) => (await load()).exportGames(text, flagsOf(all)));
}
