import type { Game } from '@inarow/engine';
import { mcts } from '../src/bots/mcts.js';
import { minimax } from '../src/bots/minimax.js';
import { generalAnalyser } from '../src/search/general-analyser.js';
import { analyserFor, levelFor } from '../src/searches.js';
import type { Search } from '../src/search/budget.js';
import type { Analyser, Strategy, Task } from '../src/specialist.js';

export type Searcher = (task: Task) => Search<unknown>;

export interface Case {
  readonly name: string;
  readonly game: string;
  readonly moves: string;
  readonly nodes: number;
  /** Loads the search. What it returns goes into the signature. */
  readonly search: (game: Game) => Promise<Searcher>;
}

const choosing = (strategy: Strategy) => async (): Promise<Searcher> => (task) =>
  strategy.choose(task);

const rating = (analyser: Analyser) => async (): Promise<Searcher> =>
  function* (task) {
    const lines = task.position.legalMoves.length;
    const { moves, value } = yield* analyser.rate({ ...task, lines, report() {} });
    return { moves, value };
  };

/** Whatever stands behind `max` in the game. */
const max = async (game: Game): Promise<Searcher> => choosing(await levelFor(game, 'max'))();

/** Whatever stands behind `analyse` in the game. */
const analysis = async (game: Game): Promise<Searcher> => rating(await analyserFor(game))();

const alphaBeta = choosing(minimax({ leaves: 'evaluated' }));
const TWELVE_EMPTY = 'SBQH c3 SWCD b4 SBQD b1 TBCD c2 TBQD';
const TEN_EMPTY = `${TWELVE_EMPTY} a3 TWCH d4 SWQH`;

// prettier-ignore
export const CASES: readonly Case[] = [
  { name: 'minimax', game: 'ultimate:won=closed', moves: 'e5 d4', nodes: 500_000, search: alphaBeta },
  { name: 'minimax', game: 'mnk:size=9,k=5,players=3', moves: 'e5 d4', nodes: 100_000, search: alphaBeta },
  { name: 'mcts', game: 'ultimate:won=closed', moves: 'e5 d4', nodes: 100_000, search: choosing(mcts) },
  { name: 'general analysis', game: 'quarto', moves: TEN_EMPTY, nodes: 500_000, search: rating(generalAnalyser) },
  { name: 'max', game: 'ultimate:won=closed', moves: 'e5 d4', nodes: 500_000, search: max },
  { name: 'max', game: 'gomoku', moves: 'h8 i9 j8 i7', nodes: 100_000, search: max },
  { name: 'analysis', game: 'gomoku', moves: 'h8 i9 j8 i7', nodes: 100_000, search: analysis },
  { name: 'analysis', game: 'mnk:size=5,k=4', moves: 'c3', nodes: 500_000, search: analysis },
  { name: 'max', game: 'mnk:size=9,k=5,players=3', moves: 'e5 d4', nodes: 200_000, search: max },
  { name: 'max', game: 'quarto', moves: TWELVE_EMPTY, nodes: 2_000_000, search: max },
  { name: 'analysis', game: 'quarto:blocks=on', moves: TWELVE_EMPTY, nodes: 2_000_000, search: analysis },
];
