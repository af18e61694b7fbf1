import { serveSearches } from '@inarow/session/worker';

/** Takes the page's messages inside the worker. */
export const receive = serveSearches((message) => postMessage(message));
