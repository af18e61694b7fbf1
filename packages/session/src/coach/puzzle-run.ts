import type { Puzzle } from '@inarow/ai';
import { mostTurnsOf, MOTIFS, motifsOf, requireMotif, type Motif } from '@inarow/ai/internal/coach';
import { InarowError, newGame } from '@inarow/engine';
import { deriveSeed } from '@inarow/engine/internal';
import { FAIR_ULTIMATE } from '../setup/presets.js';
import type { Thinker } from '../thinking/jobs.js';
import { dayOf } from './streaks.js';

type Listed = readonly { readonly title: string; readonly game: string }[];

/** They take turns in a run that names no game. Changing the list changes what each seed gives. */
const MIXED_GAMES: Listed = [
  { title: 'Tic-tac-toe', game: 'tictactoe' },
  { title: '5x5, 4 in a row', game: 'mnk:size=5,k=4' },
  { title: 'Gomoku', game: 'gomoku' },
  { title: 'Ultimate', game: FAIR_ULTIMATE },
  { title: 'Quarto', game: 'quarto' },
];

/** The games that a menu offers puzzles of. Any other game for two has them too. */
export const PUZZLE_GAMES: Listed = [...MIXED_GAMES, { title: 'Renju', game: 'renju' }];

/** One for each day of the week, from a Thursday. Changing it changes every daily puzzle. */
const DAILY_GAMES = [
  'gomoku',
  'quarto',
  'ultimate',
  'mnk:size=9,k=5',
  'mnk:size=5,k=4',
  'quarto:blocks=on',
  'ultimate:won=closed',
];

const DAILY_TURNS = 4;

/** What makes the puzzle of a day. */
export function dailyPuzzle(now: number): { game: string; seed: number; turns: number } {
  const day = dayOf(now);
  return { game: DAILY_GAMES.at(day % DAILY_GAMES.length)!, seed: day, turns: DAILY_TURNS };
}

/** Which puzzles a run has. */
export interface RunOptions {
  /** A spec for two seats. Without one, the games of `MIXED_GAMES` take turns. */
  readonly game?: string | undefined;
  readonly seed?: number | undefined;
  /** The length to aim for. By default it varies. */
  readonly turns?: number | undefined;
  /** One of the game's motifs. By default it varies. */
  readonly motif?: string | undefined;
  /** The rating to aim for. */
  readonly rating?: number | undefined;
}

/** The games that take turns in a run. Throws, with the reason, if it can have no puzzles. */
export function checkRun({ game: named, motif, turns = 1 }: RunOptions): string[] {
  if (named === undefined) {
    const games = MIXED_GAMES.map(({ game }) => newGame(game).game).filter(
      (game) => turns <= mostTurnsOf(game) && (!motif || motifsOf(game).includes(motif as Motif)),
    );
    if (games.length > 0 && motif !== '') return games.map(({ spec }) => spec);
    const choices = Object.keys(MOTIFS);
    throw new InarowError(
      'bad-argument',
      motif === undefined || choices.includes(motif)
        ? `no game has such puzzles of ${turns} turns`
        : `there is no motif ${JSON.stringify(motif)}: choose from ${choices.join(', ')}`,
    );
  }
  const { game } = newGame(named);
  const { spec, seats } = game;
  if (seats !== 2) {
    throw new InarowError('bad-argument', `puzzles need two players, and ${spec} has ${seats}`);
  }
  if (motif !== undefined) requireMotif(game, motif);
  if (turns <= mostTurnsOf(game)) return [spec];
  throw new InarowError(
    'bad-argument',
    `the puzzles of ${spec} have at most ${mostTurnsOf(game)} turns, not ${turns}`,
  );
}

/** A small game runs out of puzzles, and must then repeat itself. */
const TRIES_FOR_A_NEW_ONE = 20;
const REMEMBERED = 1000;

/**
 * Each call makes one more puzzle. The first is the one that `createPuzzle` makes of the seed. If the
 * run has no rating of its own, `ratingFor` may give one for the puzzle's game.
 */
export function puzzleRun(
  options: RunOptions & { readonly seed: number },
  thinker: Thinker,
): (signal?: AbortSignal, ratingFor?: (game: string) => number) => Promise<Puzzle> {
  const { turns, seed } = options;
  const motif = options.motif as Motif | undefined;
  const boards: string[] = [];
  let made = 0;
  return async (signal, ratingFor) => {
    const games = checkRun(options);
    const game = games.at(((seed % games.length) + made) % games.length)!;
    const rating = options.rating ?? ratingFor?.(game);
    for (let tries = 1, from = made === 0 ? seed : deriveSeed(seed, made); ; tries++) {
      const puzzle = await thinker.run('puzzle', {
        position: newGame(game),
        settings: { seed: from, turns, motif, rating },
        signal,
      });
      const board = String(newGame(puzzle.game, { moves: puzzle.moves }));
      from = deriveSeed(from, tries);
      if (boards.includes(board) && tries < TRIES_FOR_A_NEW_ONE) continue;
      boards[made++ % REMEMBERED] = board;
      return puzzle;
    }
  };
}
