import { plural } from '../content/grammar.js';
import { isPlayed, type Match } from '../match/match.js';
import { restoreSettings, splitSettings } from '../saving/backup.js';
import type { Addition, MatchStore } from '../saving/match-store.js';
import type { Settings } from '../saving/settings.js';
import type { CheckedImport } from './check-import.js';

const NEWS_OF_ONE: Partial<Record<Addition['type'], string>> = {
  continued: 'This continues a game that you had, and has replaced it.',
  known: 'You already have this game. It is shown as far as it has got here.',
  diverged: 'You have a copy of this game that went another way. Both are kept.',
};

function newsOfMany(counts: Record<Addition['type'], number>, hasSettings: boolean): string {
  const { continued, known, failed } = counts;
  return [
    `Imported ${plural(counts.new + counts.diverged, 'game')}${hasSettings ? ', and the settings and streaks' : ''}.`,
    continued > 0 &&
      `${plural(continued, 'game')} went further than yours, and replaced ${continued === 1 ? 'it' : 'them'}.`,
    known > 0 && `${plural(known, 'game')} ${known === 1 ? 'was' : 'were'} here already.`,
    failed > 0 && `${plural(failed, 'game')} could not be stored.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Stores an import that is one match, and gives it to be opened. Null for several, or a backup. */
export async function addOne(
  store: MatchStore,
  { count, first }: CheckedImport,
): Promise<{ match: Match; news: string | undefined } | null> {
  if (count > 1 || splitSettings(first).settings) return null;
  if (!isPlayed(first)) return { match: first, news: undefined };
  const { type, match } = await store.add(first);
  return { match, news: NEWS_OF_ONE[type] };
}

/** Stores every match of an import, and the settings of a backup. Resolves to a report. */
export async function addMatches(
  store: MatchStore,
  { matches }: CheckedImport,
  onSettings: (settings: Settings) => void,
): Promise<string> {
  const counts = { new: 0, continued: 0, known: 0, diverged: 0, failed: 0 };
  let hasSettings = false;
  async function* played(): AsyncGenerator<Match> {
    for await (const whole of matches()) {
      const { match, settings } = splitSettings(whole);
      if (settings) onSettings(await restoreSettings(store, settings));
      hasSettings ||= settings !== null;
      if (isPlayed(match)) yield match;
    }
  }
  for await (const { type } of store.addAll(played())) counts[type]++;
  return newsOfMany(counts, hasSettings);
}
