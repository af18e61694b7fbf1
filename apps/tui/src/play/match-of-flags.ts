import { InarowError, newGame } from '@inarow/engine';
import { unwrap } from '@inarow/engine/internal';
import {
  gameOf,
  MODES,
  quickSetup,
  startMatch,
  streamMatches,
  withSeats,
  type Library,
  type Match,
  type OutsidePlayers,
} from '@inarow/session';
import { recordsInFile } from '../cli/input.js';
import type { PlayFlags } from './flags.js';

type IsOutside = OutsidePlayers['isOutside'] | undefined;

function demand(holds: boolean, problem: string): asserts holds {
  if (!holds) throw new InarowError('bad-argument', problem);
}

/** The new match that the flags of `play` describe. */
export function newMatch(game: string | undefined, flags: PlayFlags, isOutside: IsOutside): Match {
  const named = newGame(game ?? 'tictactoe').game.spec;
  const base = flags.mode === undefined ? quickSetup(named) : MODES[flags.mode]!.setup;
  demand(
    game === undefined || base.game === named,
    `mode ${flags.mode} is ${base.game}; give a game or --mode, not both`,
  );
  const { player: specs = [], name: names = [], marker: markers = [] } = flags;
  const seats = base.players.length;
  for (const [flag, given] of Object.entries({
    '-p': specs,
    '--name': names,
    '--marker': markers,
  })) {
    demand(
      given.length <= seats,
      `${base.game} has ${seats} seats, but ${flag} is given ${given.length} times`,
    );
  }
  const players = base.players.map(({ spec }, at) => ({
    spec: specs[at] ?? spec,
    name: names[at] ?? '',
    marker: markers[at] ?? '',
  }));
  const setup = { ...base, players, wins: flags.wins ?? base.wins, empty: flags.empty ?? null };
  return unwrap(startMatch(setup, { seed: flags.seed, moves: flags.moves, isOutside }));
}

/** Holds one match at a time, however many the file has. */
async function lastMatchIn(file: string, game: string | undefined): Promise<Match> {
  let last: Match | undefined;
  for await (const match of streamMatches(recordsInFile(file, game))) last = match;
  return last!;
}

/** The saved match that `--resume` names, with the players, target and seed that the flags give. */
export async function resumedMatch(
  game: string | undefined,
  flags: PlayFlags,
  isOutside: IsOutside,
  library: Library,
): Promise<Match> {
  for (const flag of ['mode', 'moves', 'empty', 'name', 'marker'] as const) {
    demand(
      flags[flag] === undefined,
      `--${flag} sets up a new game, so it cannot go with --resume`,
    );
  }
  const named = game === undefined ? undefined : newGame(game).game.spec;
  const { resume, player = [] } = flags;
  const saved =
    typeof resume === 'string' ? await lastMatchIn(resume, named) : await library.unfinished();
  demand(saved !== null, 'there is no unfinished game to resume');
  const { spec } = gameOf(saved);
  demand(named === undefined || named === spec, `the saved game is ${spec}, not ${named}`);
  return unwrap(withSeats(saved, player, isOutside));
}
