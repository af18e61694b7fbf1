import type { Command } from 'commander';
import {
  clockOption,
  repeated,
  seedOption,
  threadsOption,
  timeOption,
  wholeNumber,
} from '../cli/flags.js';
import { gameOption, type GameFlags } from '../cli/game-flags.js';
import { takeLook } from '../cli/look-flags.js';
import { notationOption, recordOption, splitOption } from '../cli/reading.js';
import { takeProgramFlags, takeStartFlags, type PlayFlags } from '../play/flags.js';

const EXAMPLES = `
Games:    tictactoe (default), gomoku, renju, ultimate, quarto, or with options:
          mnk:size=7x6,k=4,players=3 or gomoku:rule=standard,opening=swap2;
          module:FILE for a game of your own
Players:  human, easy, medium, hard, max; random, simple, heuristic, montecarlo,
          minimax, mcts, ladder:rating=N; ugi:COMMAND, gomocup:COMMAND,
          codingame:COMMAND, module:FILE

Examples:
  inarow play ultimate -p human -p hard --clock 3+2
  inarow play --mode 3 --name Ada --name Grace
  inarow play quarto -p max -p max`;

export function addPlay(program: Command): void {
  const command = program
    .command('play')
    .description('play a game or a match')
    .argument('[GAME]', 'the game and its options')
    .option('-p, --player <PLAYER>', 'who plays the next seat (default: human, medium)', repeated)
    .option('--mode <0-6>', 'a preset board and players, played to 5 wins', wholeNumber(0, 6))
    .option('--wins <N>', 'play rounds until a player has won N', wholeNumber(1, 999))
    .addOption(clockOption('minutes for each player, and seconds for each turn, such as 3+2'));
  takeStartFlags(command)
    .option('--empty <N>', 'start Quarto at random with N empty squares', wholeNumber(1, 16))
    .option('--name <NAME>', "the next seat's name", repeated)
    .option('--marker <MARK>', "the next seat's marker, one character", repeated)
    .addOption(seedOption())
    .addOption(timeOption('the time that max takes for a move, and a cap for other bots'))
    .addOption(threadsOption())
    .option('--save <FILE>', 'also write the game to this file, after every move')
    .option('--resume [FILE]', 'go on with the last match, or the last one in FILE')
    .addOption(gameOption('load a game of your own, for --resume'))
    .addOption(recordOption())
    .addOption(notationOption())
    .addOption(splitOption());
  takeProgramFlags(command)
    .option('--plain', 'print lines instead of drawing a screen')
    .option('--debug', "show the minimax tree before each computer's turn");
  takeLook(command)
    .addHelpText('after', EXAMPLES)
    .action(async (game: string | undefined) => {
      const { play } = await import('../play/play.js');
      const flags = command.optsWithGlobals<PlayFlags & GameFlags>();
      await play(game ?? (flags.resume === undefined ? flags.game?.[0] : undefined), flags);
    });
}
