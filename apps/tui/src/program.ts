import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { loadNamedGames } from './cli/game-flags.js';
import { reportUsageErrors } from './cli/run.js';
import { addAdmin } from './commands/admin.js';
import { addArena } from './commands/arena.js';
import { addAccount, addListings, addLobby, addSeek, addTournament } from './commands/club.js';
import { addConvert } from './commands/convert.js';
import { addEngine } from './commands/engine.js';
import { addAnalyse } from './commands/analyse.js';
import { addMenu } from './commands/menu.js';
import { addInvite, addJoin, addWatch } from './commands/online.js';
import { addPlay } from './commands/play.js';
import { addWeb } from './commands/web.js';
import { addPerft } from './commands/perft.js';
import { addProgress } from './commands/progress.js';
import { addPuzzle } from './commands/puzzle.js';
import { addRate } from './commands/rate.js';
import { addReview } from './commands/review.js';
import { addServe } from './commands/serve.js';
import { addShow } from './commands/show.js';
import { addStudy } from './commands/study.js';

/** In the order of the help. Each file declares its flags, and loads anything heavy only to run. */
const COMMANDS: readonly ((program: Command) => void)[] = [
  addPlay,
  addInvite,
  addJoin,
  addWatch,
  addSeek,
  addLobby,
  addListings,
  addAccount,
  addTournament,
  addWeb,
  addServe,
  addAdmin,
  addShow,
  addConvert,
  addAnalyse,
  addReview,
  addStudy,
  addPerft,
  addPuzzle,
  addProgress,
  addArena,
  addRate,
  addEngine,
];

export function createProgram(): Command {
  const program = reportUsageErrors(new Command('inarow'))
    .description('Tic-tac-toe, gomoku, k in a row, Ultimate tic-tac-toe and Quarto.')
    .version(manifest.version)
    .enablePositionalOptions()
    .hook('preAction', loadNamedGames);
  for (const add of COMMANDS) add(program);
  addMenu(program);
  return program;
}
