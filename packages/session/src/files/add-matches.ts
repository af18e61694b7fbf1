import { plural } from '../content/grammar.js';
import { isPlayed, type Match } from '../match/match.js';
import { restoreReviews, splitReviews, type CarriedReview } from '../saving/backup-reviews.js';
import { restoreSettings, splitSettings } from '../saving/backup.js';
import type { Addition, MatchStore } from '../saving/match-store.js';
import type { Settings } from '../saving/settings.js';
import { StudyStore } from '../study/study-store.js';
import type { Study } from '../study/study.js';
import type { CheckedImport } from './check-import.js';

const NEWS_OF_ONE: Partial<Record<Addition['type'], string>> = {
  continued: 'This continues a game that you had, and has replaced it.',
  known: 'You already have this game. It is shown as far as it has got here.',
  diverged: 'You have a copy of this game that went another way. Both are kept.',
};

const NEWS_OF_A_STUDY = {
  new: undefined,
  known: 'You already have this study.',
  extended: 'You already had this study. What the file adds to it has been taken in.',
  failed: undefined,
};

const inStudies = (count: number): string => (count === 1 ? '1 study' : `${count} studies`);

function newsOfMany(
  counts: Record<Addition['type'], number>,
  studies: Record<keyof typeof NEWS_OF_A_STUDY, number>,
  hasSettings: boolean,
): string {
  const { continued, known, failed } = counts;
  const added = studies.new + studies.extended;
  const games = plural(counts.new + counts.diverged, 'game');
  return [
    `Imported ${games}${added > 0 ? ` and ${inStudies(added)}` : ''}${hasSettings ? ', and the settings and streaks' : ''}.`,
    continued > 0 &&
      `${plural(continued, 'game')} went further than yours, and replaced ${continued === 1 ? 'it' : 'them'}.`,
    known > 0 && `${plural(known, 'game')} ${known === 1 ? 'was' : 'were'} here already.`,
    failed > 0 && `${plural(failed, 'game')} could not be stored.`,
    studies.known > 0 &&
      `${inStudies(studies.known)} ${studies.known === 1 ? 'was' : 'were'} here already.`,
    studies.failed > 0 && `${inStudies(studies.failed)} could not be stored.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Stores an import that is one match or one study, and gives it to be opened. Null for several, or a backup. */
export async function addOne(
  store: MatchStore,
  { count, first }: CheckedImport,
): Promise<(({ match: Match } | { study: Study }) & { news: string | undefined }) | null> {
  if (count > 1) return null;
  if ('tree' in first) {
    const { type, study } = await new StudyStore(store).add(first);
    return { study, news: NEWS_OF_A_STUDY[type] };
  }
  if (splitSettings(first).settings) return null;
  if (!isPlayed(first)) return { match: first, news: undefined };
  const { match: bare, reviews } = splitReviews(first);
  const { type, match } = await store.add(bare);
  await restoreReviews(store, match.id, reviews);
  return { match, news: NEWS_OF_ONE[type] };
}

/** Stores every match and study of an import, and the settings of a backup. Resolves to a report. */
export async function addMatches(
  store: MatchStore,
  { contents }: CheckedImport,
  onSettings: (settings: Settings) => void,
): Promise<string> {
  const counts = { new: 0, continued: 0, known: 0, diverged: 0, failed: 0 };
  const studies = { new: 0, known: 0, extended: 0, failed: 0 };
  let hasSettings = false;
  /** Those of the match that is being stored. */
  let reviews: readonly CarriedReview[] = [];
  async function* played(): AsyncGenerator<Match> {
    for await (const whole of contents()) {
      if ('tree' in whole) {
        studies[(await new StudyStore(store).add(whole)).type]++;
        continue;
      }
      const { match, settings } = splitSettings(whole);
      if (settings) onSettings(await restoreSettings(store, settings));
      hasSettings ||= settings !== null;
      if (!isPlayed(match)) continue;
      const parts = splitReviews(match);
      reviews = parts.reviews;
      yield parts.match;
    }
  }
  for await (const { type, match } of store.addAll(played())) {
    counts[type]++;
    await restoreReviews(store, match.id, reviews);
  }
  return newsOfMany(counts, studies, hasSettings);
}
