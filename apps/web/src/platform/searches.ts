import { serveHelper, serveSearches, threadShare, setThreads } from '@inarow/session/worker';
import { importGames } from '../own-games/import-games.js';

/** The first message to a worker, if the page has games of the user's own. */
interface Games {
  readonly type: 'games';
  readonly addresses: readonly string[];
}

let games: { readonly message: Games; readonly added: Promise<unknown> } | undefined;

/** The workers that help this one run the same script, under this name. */
const HELPER = 'helper';
const isHelper = self.name === HELPER;

if (!isHelper) {
  setThreads(threadShare(navigator.hardwareConcurrency || 1), ({ onMessage, onError }) => {
    const worker = new Worker(location.href, { type: 'module', name: HELPER });
    worker.addEventListener('message', ({ data }) => onMessage(data));
    worker.addEventListener('error', (event) => {
      // Otherwise it would reach the page as a failure of the search itself.
      event.preventDefault();
      onError();
    });
    if (games) worker.postMessage(games.message);
    return { post: (message) => worker.postMessage(message), terminate: () => worker.terminate() };
  });
}

const serve: (message: never) => void = (isHelper ? serveHelper : serveSearches)(
  (message: unknown) => postMessage(message),
);

/** Takes the messages of the page, or of the worker that this one helps. */
export function receive(data: never): void {
  const message = data as Games | { readonly type?: undefined };
  if (message.type === 'games') games = { message, added: importGames(message.addresses) };
  else if (games) void games.added.then(() => serve(data));
  else serve(data);
}
