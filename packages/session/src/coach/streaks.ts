import { plural } from '../content/grammar.js';
import type { Settings } from '../saving/settings.js';
import type { Outcome } from './course.js';
import { combinedRatings } from './puzzle-rating.js';

/** How the user has done at puzzles. */
export interface Streaks {
  /** Puzzles in a row that were solved with no wrong move and no hint. */
  readonly current: number;
  readonly best: number;
  /** Days in a row on which the daily puzzle was solved, up to today or yesterday. */
  readonly days: number;
  readonly isDailySolved: boolean;
}

const DAY_MS = 86_400_000;

/** Days since 1970 in UTC, so that the whole world changes puzzle at once. */
export const dayOf = (now: number): number => Math.floor(now / DAY_MS);

/** The milliseconds until there is a new daily puzzle. */
export const untilNextDay = (now: number): number => DAY_MS - (now % DAY_MS);

export const dateText = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

type Preferences = Settings['preferences'];

const countIn = (preferences: Preferences, name: string): number =>
  /^\d{1,9}$/.test(preferences[name] ?? '') ? Number(preferences[name]) : 0;

export function streaksOf({ preferences }: Pick<Settings, 'preferences'>, now: number): Streaks {
  const daysAgo = dayOf(now) - countIn(preferences, 'daily-last');
  return {
    current: countIn(preferences, 'puzzle-streak'),
    best: countIn(preferences, 'puzzle-best'),
    days: daysAgo <= 1 ? countIn(preferences, 'daily-streak') : 0,
    isDailySolved: daysAgo <= 0,
  };
}

/** The preferences that an ordinary puzzle changes. */
export function afterPuzzle({ current, best }: Streaks, outcome: Outcome): Preferences {
  const streak = outcome === 'clean' ? current + 1 : 0;
  return { 'puzzle-streak': String(streak), 'puzzle-best': String(Math.max(best, streak)) };
}

/** The preferences that the daily puzzle changes. It may take any number of tries. */
export const afterDaily = (streaks: Streaks, outcome: Outcome, day: number): Preferences =>
  outcome === 'missed' || streaks.isDailySolved
    ? {}
    : { 'daily-last': String(day), 'daily-streak': String(streaks.days + 1) };

/** `Streak: 3 (best 7)`. */
export const streakText = ({ current, best }: Streaks): string =>
  `Streak: ${current}${best > current ? ` (best ${best})` : ''}`;

/** `Solved today; streak: 4 days`. */
export function dailyText({ days, isDailySolved }: Streaks): string {
  const today = isDailySolved ? 'Solved today' : 'Not solved yet today';
  return days > (isDailySolved ? 1 : 0) ? `${today}; streak: ${plural(days, 'day')}` : today;
}

/** The preference that lists the lost rounds whose mistakes have all been put right. */
const MASTERED = 'drill-mastered';
const MOST_MASTERED = 1000;

export const masteredIn = (preferences: Preferences): string[] =>
  preferences[MASTERED]?.split(' ').filter(Boolean) ?? [];

/** The preference that changes when more rounds are mastered. */
const withMastered = (preferences: Preferences, keys: readonly string[]): Preferences => ({
  [MASTERED]: [...new Set([...masteredIn(preferences), ...keys])].slice(-MOST_MASTERED).join(' '),
});

/** The preferences that change when the progress of a backup joins the progress made here. */
export function combinedProgress(own: Preferences, backup: Preferences): Preferences {
  const both = (name: string): [number, number] => [countIn(own, name), countIn(backup, name)];
  const [earlier, later] = [own, backup]
    .map((each) => ({ last: countIn(each, 'daily-last'), days: countIn(each, 'daily-streak') }))
    .sort((a, b) => a.last - b.last) as [Run, Run];
  // Two runs of days that overlap or touch are one run.
  const gap = later.last - earlier.last;
  const days = gap <= later.days ? Math.max(later.days, earlier.days + gap) : later.days;
  return {
    'puzzle-best': String(Math.max(...both('puzzle-best'))),
    'daily-last': String(later.last),
    'daily-streak': String(days),
    ...withMastered(own, masteredIn(backup)),
    ...combinedRatings(own, backup),
  };
}

interface Run {
  readonly last: number;
  readonly days: number;
}
