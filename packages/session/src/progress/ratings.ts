/** The user's rating in each game. It is worked out from the stored games, so it needs no file of its own. */
import { ladderOf, type Level } from '@inarow/ai/catalogue';
import { newGame, type Game } from '@inarow/engine';
import { rungOf } from '../match/players.js';
import type { Round } from '../match/round.js';
import { clamp } from '../range.js';
import { countOnce, summariser, type MatchSummary, type Result } from '../saving/count-once.js';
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
/** A newcomer starts this far up the ladder. The first games move the rating a long way. */
const START = { share: 0.4, deviation: 450, volatility: 0.06 };
/** What the calibration leaves uncertain about a bot's rating. */
const BOT_DEVIATION = 30;
const SCORES = { wins: 1, draws: 0.5, losses: 0 };

function unrated(game: Game): Glicko {
  const { share, ...rest } = START;
  return { rating: share * ladderOf(game)!.top, ...rest };
}

/** Null for a bot that has no place on the game's scale. */
export const botRating = (spec: string, game: Game): number | null =>
  rungOf(spec) ?? ladderOf(game)?.levels[spec as Level] ?? null;

/** A match's id begins with the time in UTC, as digits. */
const timeOf = (matchId: string): number =>
  Date.parse(matchId.replace(/^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d).*/, '$1-$2-$3T$4:$5:$6Z')) ||
  0;

/** The ratings by the spec of their game, from results in the order of play. */
export function ratingsFrom(results: readonly Result[]): Map<string, UserRating> {
  const running = new Map<string, { glicko: Glicko; points: RatingPoint[] }>();
  for (const { verdict, isAssisted, round } of results) {
    const { game } = newGame(verdict.spec);
    const rating = isAssisted || !verdict.bot ? null : botRating(verdict.bot, game);
    if (rating === null) continue;
    const { glicko, points } = running.get(game.spec) ?? { glicko: unrated(game), points: [] };
    const time = timeOf(round.matchId);
    const before = aged(glicko, time - (points.at(-1)?.time ?? time));
    const opponent = { rating, deviation: BOT_DEVIATION, volatility: 0 };
    const after = afterGame(before, opponent, SCORES[verdict.column], 0);
    const [from, to] = [Math.round(before.rating), Math.round(after.rating)];
    points.push({ roundId: round.id, time, rating: to, change: to - from });
    running.set(game.spec, { glicko: after, points });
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

/** `pause` is called between matches, so that an app can go on drawing and taking input. */
export async function readRatings(
  store: MatchStore,
  pause?: () => Promise<void> | undefined,
): Promise<Map<string, UserRating>> {
  const summarise = summariser();
  const summaries: MatchSummary[] = [];
  for (const id of (await store.ids()).slice(0, MATCHES_READ)) {
    const match = await store.load(id, { isQuiet: true });
    if (match) summaries.push(summarise(match));
    await pause?.();
  }
  // The sort is stable, so the rounds of a match stay in order.
  const byAge = (a: Result, b: Result): number => a.round.matchId.localeCompare(b.round.matchId);
  return ratingsFrom(countOnce(summaries).results.toSorted(byAge));
}

/** An even game for someone with that rating. The first move changes hands from game to game. */
export function evenSetup(spec: string, own: UserRating | undefined): Setup | null {
  const { game } = newGame(spec);
  const ladder = ladderOf(game);
  if (!ladder) return null;
  const rung = clamp(Math.round((own ?? unrated(game)).rating / 10) * 10, 0, ladder.top);
  return { ...quickSetup(spec, `ladder:rating=${rung}`), starter: (own?.points.length ?? 0) % 2 };
}

/** "My level": a game against the rung of the user's rating. Null if the game has no ladder. */
export const setupAtMyLevel = async (store: MatchStore, spec: string): Promise<Setup | null> =>
  evenSetup(spec, (await readRatings(store)).get(newGame(spec).game.spec));

/** `640`, or `640?` while it is provisional. */
export const ratingText = ({ rating, isProvisional }: UserRating): string =>
  `${rating}${isProvisional ? '?' : ''}`;

/** What a finished round that is stored did to the rating, as a sentence. Empty if it has no say in one. */
export async function ratingNews(store: MatchStore, round: Round): Promise<string> {
  const { game } = round.position;
  const bot = verdictOf(round)?.bot;
  if (!bot || botRating(bot, game) === null) return '';
  if (round.assists.length > 0) return 'This game had help, so it is not rated.';
  const own = (await readRatings(store)).get(game.spec);
  const point = own?.points.find(({ roundId }) => roundId === round.id);
  if (!own || !point) return '';
  return `Your rating: ${ratingText(own)} (${point.change < 0 ? '' : '+'}${point.change}).`;
}
