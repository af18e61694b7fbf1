import {
  isPlayed,
  plural,
  restoreSettings,
  splitSettings,
  type Addition,
  type Match,
} from '@inarow/session';
import type { App } from './app.svelte.js';
import { checkImport, type ImportSource } from './importing.js';
import { openLinked } from './opening.js';
import { siteAddress } from './platform/server.js';
import { matchAddress } from './route.js';
import { sentence } from './sentence.js';

const MATCH_LINK = /^\s*https?:[^\s#]+#\/(match|tournament|player)\/[\w-]+\/?\s*$/;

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

async function openOne(app: App, match: Match): Promise<void> {
  const added = isPlayed(match) ? await app.store.add(match) : { type: 'new' as const, match };
  await app.open({ match: added.match });
  const news = NEWS_OF_ONE[added.type];
  if (news) app.notices.news(news);
}

async function addMany(app: App, matches: AsyncIterable<Match>): Promise<string> {
  const counts = { new: 0, continued: 0, known: 0, diverged: 0, failed: 0 };
  let hasSettings = false;
  async function* played(): AsyncGenerator<Match> {
    for await (const whole of matches) {
      const { match, settings } = splitSettings(whole);
      if (settings) app.preferences.take(await restoreSettings(app.store, settings));
      hasSettings ||= settings !== null;
      if (isPlayed(match)) yield match;
    }
  }
  for await (const { type } of app.store.addAll(played())) counts[type]++;
  await app.storage.archiveGames();
  app.refresh();
  return newsOfMany(counts, hasSettings);
}

/** The page never goes to another site by itself, so such a link is left for the user to open. */
function openMatchLink(app: App, link: string): string | null {
  if (!link.startsWith(`${siteAddress()}#`)) {
    return "That is online play at another address. Paste its link into the browser's address bar.";
  }
  app.dialog = null;
  location.hash = matchAddress(link);
  return null;
}

/**
 * Opens a link or one match, or puts several matches or a backup in the history. Resolves to the
 * reason if that cannot be done.
 */
export async function takeImport(app: App, source: ImportSource): Promise<string | null> {
  if (typeof source === 'string' && MATCH_LINK.test(source))
    return openMatchLink(app, source.trim());
  const { notices, store } = app;
  const checked = await notices.during('Reading…', checkImport(source, store.environment));
  if (!checked.ok) return sentence(`That cannot be imported: ${checked.error.message}`);
  const found = checked.value;
  if ('linked' in found) {
    await app.open(await openLinked(store, found.linked));
  } else if (found.count === 1 && !splitSettings(found.first).settings) {
    await openOne(app, found.first);
  } else {
    app.dialog = null;
    const work = addMany(app, found.matches());
    notices.news(await notices.during(`Importing ${plural(found.count, 'game')}…`, work));
    location.hash = '#/history';
  }
  return null;
}
