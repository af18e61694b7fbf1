// The parts of the app that a first visit does not wait for.
import { OnDemand } from './on-demand.svelte.js';

/** It is kept for use offline, like the rest of the site. */
export const PAGES = new OnDemand(() => import('./pages/OtherPages.svelte'));

/** The analysis view, studies and the position editor. */
export const STUDY = new OnDemand(() => import('./study/study.js'));

/** It holds the Socket.IO client, and only a page that has a server ever fetches it. */
export const ONLINE = new OnDemand(() => import('./online/online.js'));

/** The readers and writers of other programs' files, and the Import dialog. */
export const FILES = new OnDemand(() => import('./files/files.js'));

/** The user's ratings, for My level and the end of a round. */
export const RATINGS = new OnDemand(() => import('./progress/ratings.js'));

/** New game, Share, and the change of players. */
export const DIALOGS = new OnDemand(() => import('./dialogs/dialogs.js'));
