/** The user's rating in each game. It is worked out from the stored games, so it needs no file of its own. */
import { ladderOf, type Level } from '@inarow/ai/catalogue';
import { newGame, type Game } from '@inarow/engine';
import { assistText } from '../content/wording.js';
import { fairResultOf } from '../match/fair-result.js';
import { rungOf } from '../match/players.js';
import type { FairResult, Round } from '../match/round.js';
import { clamp } from '../range.js';
import type { MatchStore } from '../saving/match-store.js';
import { verdictOf } from '../saving/tally.js';
import { quickSetup } from '../setup/presets.js';
import type { Setup } from '../setup/setup.js';
import { afterGame, aged, isProvisional, type Glicko } from './glicko.js';

/** How strong the user is at one game, on the ladder's scale. */
export interface UserRating {
  readonly rating: number;
  readonly deviation: number;
  readonly isProvisional: boolean;
  /** The rating after each rated game, oldest first. */
  readonly points: readonly RatingPoint[];
}

export interface RatingPoint {
  readonly roundId: string;
  /** When the game's match began. */
  readonly time: number;
  readonly rating: number;
  readonly change: number;
}

/** Older games no longer move a rating, and reading them would only take time. */
const MATCHES_READ = 2000;
/** So uncertain that the first even game moves a rating by over 200. */
const START = { deviation: 450, volatility: 0.06 };
/** A game is even if the ratings are at most this far apart. */
const EVEN = 100;
/** What the calibration leaves uncertain about a bot's rating. */
const BOT_DEVIATION = 30;
const SCORES = { win: 1, draw: 0.5, loss: 0 };

/** Midway between `easy`, near which most people begin, and the middle of the ladder. */
function unrated(game: Game): Glicko {
  const { top, levels } = ladderOf(game)!;
  return { rating: (levels.easy! + top / 2) / 2, ...START };
}

/** Null for a bot that has no place on the game's scale. */
export const botRating = (spec: string, game: Game): number | null =>
  rungOf(spec) ?? ladderOf(game)?.levels[spec as Level] ?? null;

/** A match's id begins with the time in UTC, as digits. */
const timeOf = (matchId: string): number =>
  Date.parse(matchId.replace(/^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d).*/, '$1-$2-$3T$4:$5:$6Z')) ||
  0;

/** A round that has had an end. */
interface Played {
  readonly roundId: string;
  readonly time: number;
  readonly spec: string;
  readonly result: FairResult | null;
}

const playedIn = (round: Round, matchId: string): Played => ({
  roundId: round.id,
  time: timeOf(matchId),
  spec: round.position.game.spec,
  result: fairResultOf(round),
});

/** One game's rating while its results are gone through. */
interface Running {
  readonly glicko: Glicko;
  readonly points: RatingPoint[];
  /** The sum of the scores so far. */
  readonly total: number;
}

/** The ratings by the spec of their game, from results in the order of play. */
export function ratingsFrom(rounds: readonly Played[]): Map<string, UserRating> {
  const running = new Map<string, Running>();
  for (const { roundId, time, spec, result } of rounds) {
    if (!result) continue;
    const { game } = newGame(spec);
    const [rating, score] = [botRating(result.bot, game), SCORES[result.outcome]];
    if (rating === null) continue;
    const soFar = running.get(game.spec) ?? { glicko: unrated(game), points: [], total: 0 };
    const { glicko, points } = soFar;
    const before = aged(glicko, time - (points.at(-1)?.time ?? time));
    const opponent = { rating, deviation: BOT_DEVIATION, volatility: 0 };
    const after = afterGame(before, opponent, score, 0);
    const [from, to] = [Math.round(before.rating), Math.round(after.rating)];
    points.push({ roundId, time, rating: to, change: to - from });
    const total = soFar.total + score;
    // Even games that are all won, or all lost, bound a rating on one side only. If they narrowed
    // it, its steps would shrink before it reached a player who is far from the start.
    const isOneSided = total === 0 || total === points.length;
    const { deviation } = isOneSided && Math.abs(rating - from) <= EVEN ? before : after;
    running.set(game.spec, { glicko: { ...after, deviation }, points, total });
  }
  return new Map(
    [...running].map(([spec, { glicko, points }]) => [
      spec,
      {
        rating: Math.round(glicko.rating),
        deviation: Math.round(glicko.deviation),
        isProvisional: isProvisional(glicko),
        points,
      },
    ]),
  );
}

/** Is called between matches, so that an app can go on drawing and taking input. */
type Pause = () => Promise<void> | undefined;

async function readPlayed(store: MatchStore, pause?: Pause): Promise<Played[]> {
  // Of the copies of a round, the oldest match has the result. The others repeat it or replayed it.
  const played = new Map<string, Played>();
  for (const matchId of (await store.ids()).slice(0, MATCHES_READ).reverse()) {
    for (const round of (await store.load(matchId, { isQuiet: true }))?.rounds ?? []) {
      if (played.has(round.id) || (round.result === null && !round.firstResult)) continue;
      played.set(round.id, playedIn(round, matchId));
    }
    await pause?.();
  }
  return [...played.values()];
}

export const readRatings = async (
  store: MatchStore,
  pause?: Pause,
): Promise<Map<string, UserRating>> => ratingsFrom(await readPlayed(store, pause));

/** An even game for someone with that rating. The first move changes hands from game to game. */
export function evenSetup(spec: string, own: UserRating | undefined): Setup | null {
  const { game } = newGame(spec);
  const ladder = ladderOf(game);
  if (!ladder) return null;
  const rung = clamp(Math.round((own ?? unrated(game)).rating / 10) * 10, 0, ladder.top);
  return { ...quickSetup(spec, `ladder:rating=${rung}`), starter: (own?.points.length ?? 0) % 2 };
}

/** "My level": a game against the rung of the user's rating. Null if the game has no ladder. */
export const setupAtMyLevel = async (
  store: MatchStore,
  spec: string,
  pause?: Pause,
): Promise<Setup | null> =>
  evenSetup(spec, (await readRatings(store, pause)).get(newGame(spec).game.spec));

/** `640`, or `640?` while it is provisional. */
export const ratingText = ({ rating, isProvisional }: UserRating): string =>
  `${rating}${isProvisional ? '?' : ''}`;

/** What a finished round that is stored did to the rating, or why it did nothing. Empty between people. */
export async function ratingNews(store: MatchStore, round: Round): Promise<string> {
  const { game } = round.position;
  if (!verdictOf(round) || !ladderOf(game)) return '';
  const result = fairResultOf(round);
  if (round.firstResult && botRating(round.firstResult.bot, game) !== null)
    return `Only the ${round.firstResult.outcome} that you undid is rated.`;
  if (round.assists.length > 0) return `${assistText(round)}, so it is not rated.`;
  if (round.botTime !== undefined) return "The bot's time was capped, so the game is not rated.";
  if (round.setupMoves > 0) return 'This game began from a given position, so it is not rated.';
  if (!result || botRating(result.bot, game) === null)
    return "This opponent has no place on the ladder's scale, so the game is not rated.";
  const played = await readPlayed(store);
  const first = played.find(({ roundId }) => roundId === round.id);
  if (first && first.result?.outcome !== result.outcome)
    return 'This game had ended in another copy, so this end is not rated.';
  const own = ratingsFrom(played).get(game.spec);
  const point = own?.points.find(({ roundId }) => roundId === round.id);
  if (!own || !point) return '';
  return `Your rating: ${ratingText(own)} (${point.change < 0 ? '' : '+'}${point.change}).`;
}
