import type { ReadWarning } from '@inarow/engine';
import { commentsAfter, currentRound, plural, type Match } from '@inarow/session';
import {
  addMatches,
  addOne,
  questionText,
  type CheckedImport,
  type ImportChoices,
} from '@inarow/session/files';
import type { App } from '../app.svelte.js';
import { openLinked } from '../opening.js';
import { siteAddress } from '../platform/server.js';
import { matchAddress } from '../route.js';
import { sentence } from '../sentence.js';
import { checkSource, type ImportSource } from './importing.js';

const MATCH_LINK = /^\s*https?:[^\s#]+#\/(match|tournament|player)\/[\w-]+\/?\s*$/;

/** An import opens on the page for playing, which has no place for comments. */
function commentsNews(match: Match): string | null {
  const { comments } = currentRound(match);
  const hasAny = comments.some(({ after }) => commentsAfter(comments, after).length > 0);
  return hasAny ? 'This game has comments. Analysis shows them.' : null;
}

/** The page never goes to another site by itself, so such a link is left for the user to open. */
function openMatchLink(app: App, link: string): ReadWarning | null {
  if (!link.startsWith(`${siteAddress()}#`)) {
    const message =
      "That is online play at another address. Paste its link into the browser's address bar.";
    return { message, settledBy: [] };
  }
  app.dialog = null;
  location.hash = matchAddress(link);
  return null;
}

async function addMany(app: App, found: CheckedImport): Promise<string> {
  const news = await addMatches(app.store, found, (settings) => app.preferences.take(settings));
  await app.storage.archiveGames();
  app.refresh();
  return news;
}

/**
 * Opens a link, one match or one study, or stores several, or a backup. Resolves to the
 * reason if that cannot be done, with the choices that would settle it.
 */
export async function takeImport(
  app: App,
  source: ImportSource,
  choices: ImportChoices = {},
): Promise<ReadWarning | null> {
  if (typeof source === 'string' && MATCH_LINK.test(source))
    return openMatchLink(app, source.trim());
  const { notices, store } = app;
  const checked = await notices.during('Reading…', checkSource(source, store.environment, choices));
  if (!checked.ok) {
    const { error, settledBy } = checked;
    const message =
      settledBy.length > 0
        ? questionText({ message: `That needs a choice: ${error.message}`, settledBy })
        : sentence(`That cannot be imported: ${error.message}`);
    return { message, settledBy };
  }
  const found = checked.value;
  if ('linked' in found) {
    await app.open(await openLinked(store, found.linked));
    return null;
  }
  const one = await addOne(store, found);
  if (one) {
    await ('study' in one ? app.openStudy(one.study) : app.open({ match: one.match }));
    const news = [one.news, 'match' in one && commentsNews(one.match)];
    if (news.some(Boolean)) notices.news(news.filter(Boolean).join(' '));
  } else {
    app.dialog = null;
    const work = addMany(app, found);
    notices.news(await notices.during(`Importing ${plural(found.count, 'game')}…`, work));
    location.hash = 'tree' in found.first ? '#/studies' : '#/history';
  }
  if (found.warning) notices.warning(found.warning);
  return null;
}
