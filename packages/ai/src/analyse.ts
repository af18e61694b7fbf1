import type { Position } from '@inarow/engine';
import { requireInteger } from '@inarow/engine/internal';
import type { Analysis } from './analysis.js';
import { randomFrom, requirePosition, requireTime } from './arguments.js';
import { rank } from './ratings.js';
import { Budget } from './search/budget.js';
import { analyserFor } from './searches.js';
import type { Ratings } from './specialist.js';
import { runWithTeam, type TeamSearch } from './threads/team.js';

/**
 * What {@link analyse} takes. With neither `time` nor `nodes`, it searches for up to 3 seconds, or
 * up to 15 in a game of Quarto that it can solve in that time.
 */
export interface AnalyseOptions {
  /** The position to rate. One whose game is over has no moves to rate. */
  readonly position: Position;
  /** The most milliseconds to search. `Infinity` searches until the signal or a proof stops it. */
  readonly time?: number | undefined;
  /** The most nodes to search. With a seed and no `time`, the result repeats exactly. */
  readonly nodes?: number | undefined;
  /** How many of the best moves to rate. All of them by default. */
  readonly lines?: number | undefined;
  /** Decides the search's random choices. */
  readonly seed?: number | undefined;
  /** Stops the search, which then resolves with what it has found. */
  readonly signal?: AbortSignal | undefined;
  /** Gets the analysis so far, from two to ten times a second. */
  readonly onProgress?: ((analysis: Analysis) => void) | undefined;
}

const DEFAULT_TIME = 3000;
const PROGRESS_MS = 100;
/** A deep search may have no new ratings for minutes, but its nodes and time are news too. */
const PROGRESS_MS_WITHOUT_RATINGS = 400;

/** Rates the moves of a position, best first. It stops early once they are proven. */
export function analyse(options: AnalyseOptions): Promise<Analysis> {
  return analyseBy(runWithTeam, options);
}

/** Runs a search that is able to share its work between threads. */
export type Runner = (search: TeamSearch<Ratings>) => Promise<Ratings>;

export const alone: Runner = ({ budget, searchWith, onPause }) =>
  budget.run(searchWith(undefined), onPause);

export async function analyseBy(run: Runner, options: AnalyseOptions): Promise<Analysis> {
  const started = performance.now();
  requirePosition(options?.position);
  const { position, nodes, signal, onProgress } = options;
  requireTime(options.time);
  for (const name of ['nodes', 'lines'] as const) {
    const count = options[name];
    if (count !== undefined) requireInteger(name, count, 1, Number.MAX_SAFE_INTEGER);
  }
  const random = randomFrom(options.seed);
  if (position.outcome) return { best: null, value: null, moves: [], nodes: 0, ms: 0 };

  const analyser = await analyserFor(position.game);
  const loading = performance.now() - started;
  const usualTime = analyser.timeFor?.(position) ?? DEFAULT_TIME;
  const time = options.time ?? (nodes === undefined ? usualTime : undefined);
  const budget = new Budget({ nodes, time, signal, started });
  const lines = Math.min(options.lines ?? Infinity, position.legalMoves.length);

  function analysisOf(ratings: Ratings): Analysis {
    const { moves, ...verdict } = rank(position, ratings);
    const { depth } = ratings;
    const ms = Math.round(budget.elapsed - loading);
    const spent = { ...(depth !== undefined && { depth }), nodes: budget.nodes, ms };
    return { best: moves[0]!.move, ...verdict, moves: moves.slice(0, lines), ...spent };
  }

  let latest: Ratings | undefined;
  let shown: Ratings | undefined;
  let shownAt = -Infinity;
  function showProgress(): void {
    const wait = latest === shown ? PROGRESS_MS_WITHOUT_RATINGS : PROGRESS_MS;
    if (!onProgress || !latest?.moves.length || budget.elapsed < shownAt + wait) return;
    shown = latest;
    shownAt = budget.elapsed;
    onProgress(analysisOf(latest));
  }

  const report = (ratings: Ratings): void => void (latest = ratings);
  const ratings = await (analyser.usesThreads ? run : alone)({
    position,
    budget,
    lines,
    searchWith: (shared) => analyser.rate({ position, random, budget, shared, lines, report }),
    onPause: showProgress,
  });
  return analysisOf(ratings);
}
