import { plural } from '../grammar.js';
import type { Settings } from '../saving/settings.js';
import type { Outcome } from './course.js';

/** How the user has done at puzzles. */
export interface Streaks {
  /** Puzzles running that were solved with no wrong move and no hint. */
  readonly current: number;
  readonly best: number;
  /** Days running on which the daily puzzle was solved, up to today or yesterday. */
  readonly days: number;
  readonly isDailySolved: boolean;
}

const DAY_MS = 86_400_000;

/** Days since 1970 in UTC, so that the whole world changes puzzle at once. */
export const dayOf = (date: Date): number => Math.floor(date.getTime() / DAY_MS);

export const dateText = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

type Preferences = Settings['preferences'];

const countIn = (preferences: Preferences, name: string): number =>
  /^\d{1,9}$/.test(preferences[name] ?? '') ? Number(preferences[name]) : 0;

export function streaksOf(
  { preferences }: Pick<Settings, 'preferences'>,
  now = new Date(),
): Streaks {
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
