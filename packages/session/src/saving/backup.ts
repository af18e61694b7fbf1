// A backup is an ordinary record file with every stored match and study. The settings, streaks
// and practice travel as JSON in the tags `Settings1`, `Settings2` and so on of its first record.
import { newGame, writeRecord } from '@inarow/engine';
import { combinedProgress } from '../coach/streaks.js';
import { isPlayed, type Match } from '../match/match.js';
import {
  changePractice,
  combinedPractice,
  practiceIn,
  practiceText,
  readPractice,
} from '../progress/practice.js';
import { StudyStore } from '../study/study-store.js';
import { recordOfStudy } from '../study/study.js';
import { reviewTags, withReviews } from './backup-reviews.js';
import { jsonTags, splitJsonTags } from './json-tags.js';
import { writeMatch } from './match-records.js';
import type { MatchStore } from './match-store.js';
import { readSettings, writeSettings, type Settings } from './settings.js';

const TAG = 'Settings';

/** In a backup, and only there, this preference holds the mistakes to practise. */
const PRACTICE = 'practice';

const settingsTags = (settings: Settings): Record<string, string> =>
  jsonTags(TAG, JSON.parse(writeSettings(settings)));

const withFirstTags = (match: Match, otherTags: Record<string, string>): Match => ({
  ...match,
  rounds: match.rounds.with(0, { ...match.rounds[0]!, otherTags }),
});

/** The text of a backup, a match at a time, oldest first, and then the studies. */
export async function* writeBackup(store: MatchStore): AsyncGenerator<string> {
  const { setup, preferences } = await store.settings.read();
  const practice = await readPractice(store);
  let tags: Record<string, string> | null = settingsTags({
    setup,
    preferences: {
      ...preferences,
      ...(practice.lessons.length > 0 && { [PRACTICE]: practiceText(practice) }),
    },
  });
  const reviews = await reviewTags(store);
  for (const id of (await store.ids()).reverse()) {
    const stored = await store.load(id);
    if (!stored || !isPlayed(stored)) continue;
    const match = withReviews(stored, reviews);
    yield writeMatch(withFirstTags(match, { ...match.rounds[0]!.otherTags, ...tags }));
    tags = null;
  }
  // With no game to carry the settings, an empty board does. An import stores no empty board.
  if (tags) yield writeRecord({ position: newGame('tictactoe'), tags });
  const studies = new StudyStore(store);
  for (const { id } of await studies.list()) {
    const stored = await studies.load(id);
    if (stored) yield writeRecord(recordOfStudy(stored.study));
  }
}

/** A match from a file, and apart from it the settings of a backup if it carried them. */
export function splitSettings(match: Match): { match: Match; settings: Settings | null } {
  const { json, round } = splitJsonTags(TAG, match.rounds[0]!);
  const read = json === '' ? null : readSettings(json);
  if (!read?.ok) return { match, settings: null };
  return { match: withFirstTags(match, round.otherTags), settings: read.value };
}

/** Takes in a backup's settings. Choices made on this device stay, and no streak gets shorter. */
export async function restoreSettings(store: MatchStore, backup: Settings): Promise<Settings> {
  const { [PRACTICE]: text = '', ...restored } = backup.preferences;
  const practice = practiceIn(text);
  if (practice) await changePractice(store, (own) => combinedPractice(own, practice));
  return store.settings.update(({ setup, preferences }) => ({
    setup: setup ?? backup.setup,
    preferences: { ...restored, ...preferences, ...combinedProgress(preferences, restored) },
  }));
}
