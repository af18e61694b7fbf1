import { InarowError, newGame } from '@inarow/engine';
import { unwrap } from '@inarow/engine/internal';
import {
  apply,
  currentRound,
  gameOf,
  isPlayed,
  isUnfinished,
  SYSTEM,
  MODES,
  quickSetup,
  startMatch,
  streamMatches,
  withSeats,
  type MatchStore,
  type Match,
  type IsOutside,
} from '@inarow/session';
import { positionAfter, recordsInFile, type FileFlags } from '../cli/input.js';
import type { PlayFlags } from './flags.js';
import { matchToContinue } from './launch.js';

function demand(holds: boolean, problem: string): asserts holds {
  if (!holds) throw new InarowError('bad-argument', problem);
}

/** The new match that the flags of `play` describe. */
export function newMatch(game: string | undefined, flags: PlayFlags, isOutside?: IsOutside): Match {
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
  const { wins = base.wins, empty = null, clock } = flags;
  const setup = { ...base, players, wins, empty, clock };
  demand(flags.record === undefined, '--record picks a game of the file that --resume names');
  const position = positionAfter(base.game, flags.moves ?? '', flags);
  // Moves alone only open the first round. After a diagram they are part of every round's start.
  const start = flags.board === undefined ? { moves: position.moves } : { from: position };
  return unwrap(startMatch(setup, SYSTEM, { ...start, seed: flags.seed, isOutside }));
}

/** The last match in a file that passes a test. It holds one at a time, however many there are. */
export async function lastMatchIn(
  file: string,
  flags: FileFlags,
  passes: (match: Match) => boolean = () => true,
): Promise<Match | null> {
  let last: Match | null = null;
  for await (const match of streamMatches(recordsInFile(file, flags), SYSTEM)) {
    if (passes(match)) last = match;
  }
  return last;
}

/** The saved match that `--resume` names. */
export async function matchToResume(
  game: string | undefined,
  flags: PlayFlags,
  store: MatchStore,
  onWarning: (message: string) => void,
): Promise<Match> {
  for (const flag of [
    'mode',
    'board',
    'turn',
    'moves',
    'empty',
    'clock',
    'name',
    'marker',
  ] as const) {
    demand(
      flags[flag] === undefined,
      `--${flag} sets up a new game, so it cannot go with --resume`,
    );
  }
  const named = game === undefined ? undefined : newGame(game).game.spec;
  const { resume, record, notation, split } = flags;
  const reading = { game: named, record, notation, split, onWarning };
  const saved =
    typeof resume === 'string' ? await lastMatchIn(resume, reading) : await matchToContinue(store);
  demand(saved !== null, 'there is no unfinished game to resume');
  const { spec } = gameOf(saved);
  demand(named === undefined || named === spec, `the saved game is ${spec}, not ${named}`);
  return saved;
}

/**
 * A resumed match with the players that `-p` names. They must not take over a round that others
 * finished, so after such a round they start the next one, if `mayGoOn` or the match calls for one.
 */
export function withPlayers(
  match: Match,
  specs: readonly string[],
  mayGoOn: boolean,
  isOutside?: IsOutside,
): Match {
  const seated = unwrap(withSeats(match, specs, isOutside));
  const [before, after] = [currentRound(match), currentRound(seated)];
  const isSame = before.seats.every(({ spec, absent }, at) =>
    [spec, absent].includes(after.seats[at]!.spec),
  );
  if (before.result === null || isSame) return seated;
  if (!mayGoOn && !isUnfinished(match)) return match;
  const next = unwrap(apply(match, { type: 'next', seat: 1 }, SYSTEM.now()));
  const inNewOrder = currentRound(next).seats.map(
    ({ index }) => after.seats.find((player) => player.index === index)!.spec,
  );
  return unwrap(withSeats(next, inNewOrder, isOutside));
}

/**
 * Stores a match as its file has it. Gives `toPlay`, which the flags made of it, under the id of the
 * stored copy, unless it is a rematch.
 */
export async function takenIn(fromFile: Match, toPlay: Match, store: MatchStore): Promise<Match> {
  if (!isPlayed(fromFile)) return toPlay;
  const { id } = (await store.add(fromFile)).match;
  return toPlay.id === fromFile.id ? { ...toPlay, id } : toPlay;
}
