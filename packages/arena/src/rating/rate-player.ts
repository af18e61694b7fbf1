import { ladderOf, type Ladder } from '@inarow/ai/catalogue';
import { InarowError, newGame } from '@inarow/engine';
import { Ledger } from '../match/ledger.js';
import { planMatch, scheduleOf, type MatchOptions, type Plan } from '../match/plan.js';
import { runMatch, type RunOptions } from '../match/run-match.js';
import type { Standing } from '../match/standings.js';
import { nextRung, place, type Placement } from './placement.js';

/** Whom to rate. `games` counts those against all the rungs together. */
export interface RatingOptions extends Pick<
  MatchOptions,
  'game' | 'games' | 'time' | 'clock' | 'margin' | 'pause' | 'seed'
> {
  readonly player: string;
}

/** A rating that is ready to be measured. The plan's second player stands for the rungs. */
export interface RatingPlan extends Plan {
  readonly ladder: Ladder;
}

/** The player's results against one rung. */
export interface RungResult extends Pick<Standing, 'wins' | 'draws' | 'losses'> {
  readonly rating: number;
}

/** Where a player stands on a game's ladder, by the games so far. */
export interface Rated extends Placement, Ladder {
  readonly game: string;
  readonly player: string;
  /** Set if the whole interval lies past an end of the scale. There is then no rating, and one bound. */
  readonly offScale: 'above' | 'below' | null;
  readonly games: number;
  readonly planned: number;
  readonly forfeits: number;
  readonly seed: number;
  /** Weakest first. */
  readonly rungs: readonly RungResult[];
}

/** How to measure a rating. */
export interface RateOptions extends Omit<RunOptions, 'ledger' | 'onStart'> {
  /** Called whenever play against a rung begins. `rated` tells how things stand at any time. */
  readonly onRung?: ((rated: () => Rated) => void) | undefined;
}

interface Bout extends Standing {
  readonly rating: number;
  readonly pairs: readonly number[];
}

const FEWEST_GAMES = 4;
/** A new rung starts every program again, so they come less often as the rating settles. */
const GROWTH = 1 / 3;

/** Checks all that can be checked without starting a program. Throws an `InarowError`. */
export function planRating({ player, ...options }: RatingOptions): RatingPlan {
  const { game } = newGame(options.game);
  const ladder = ladderOf(game);
  if (!ladder) {
    const problem = `${game.spec} has no ladder, which only the built-in games for two seats have`;
    throw new InarowError('bad-argument', `${problem}; compare players with inarow arena`);
  }
  const plan = planMatch({ ...options, players: [player, 'ladder'] });
  return { ...plan, games: scheduleOf(plan).length, ladder };
}

const totalOf = (bouts: readonly Bout[], count: (bout: Bout) => number): number =>
  bouts.reduce((sum, bout) => sum + count(bout), 0);

const gamesIn = (bouts: readonly Bout[]): number =>
  totalOf(bouts, ({ wins, draws, losses }) => wins + draws + losses);

function rungsOf(bouts: readonly Bout[]): RungResult[] {
  const ratings = new Set(bouts.filter((bout) => gamesIn([bout]) > 0).map(({ rating }) => rating));
  return [...ratings]
    .sort((one, other) => one - other)
    .map((rating) => {
      const total = (key: 'wins' | 'draws' | 'losses'): number =>
        totalOf(bouts, (bout) => (bout.rating === rating ? bout[key] : 0));
      return { rating, wins: total('wins'), draws: total('draws'), losses: total('losses') };
    });
}

/** Past the ends there are no rungs to measure against, so a figure there would be a guess. */
function onScale(placement: Placement, top: number): Placement & Pick<Rated, 'offScale'> {
  const { low, high } = placement;
  if (low !== null && low > top) return { rating: null, low: top, high: null, offScale: 'above' };
  if (high !== null && high < 0) return { rating: null, low: null, high: 0, offScale: 'below' };
  return { ...placement, offScale: null };
}

function summaryOf(plan: RatingPlan, bouts: readonly Bout[]): Rated {
  const { game, names, ladder, games: planned, seed } = plan;
  return {
    game,
    player: names[0]!,
    ...onScale(place(bouts), ladder.top),
    games: gamesIn(bouts),
    planned,
    forfeits: totalOf(bouts, ({ forfeits }) => forfeits),
    seed,
    ...ladder,
    rungs: rungsOf(bouts),
  };
}

/**
 * Plays short matches, each against the rung that the games so far suggest. They share one seed and one
 * run of game numbers, so no opening comes twice, and the result does not depend on the jobs.
 */
export async function ratePlayer(plan: RatingPlan, options: RateOptions = {}): Promise<Rated> {
  const { onRung, signal } = options;
  const bouts: Bout[] = [];
  for (let played = 0; played < plan.games && !signal?.aborted; played = gamesIn(bouts)) {
    const rating = nextRung(bouts, plan.ladder.top);
    const length = Math.max(FEWEST_GAMES, 2 * Math.round((played * GROWTH) / 2));
    const match = planMatch({
      ...plan,
      players: [plan.players[0]!, `ladder:rating=${rating}`],
      names: [plan.names[0]!],
      games: Math.min(played + length, plan.games),
    });
    const ledger = new Ledger(match, played);
    const earlier = [...bouts];
    function bout(): Bout {
      const standing = ledger.standings.results().players[0]!;
      return { ...standing, rating, pairs: standing.pairs! };
    }
    const onStart = (): void => onRung?.(() => summaryOf(plan, [...earlier, bout()]));
    await runMatch(match, { ...options, ledger, onStart });
    bouts.push(bout());
  }
  return summaryOf(plan, bouts);
}
