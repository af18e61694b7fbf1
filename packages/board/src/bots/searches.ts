import { serveSearches } from '@inarow/session/worker';

/** A board is a guest in its page, so unlike the web app it starts no helper threads. */
export const receive = serveSearches((message) => postMessage(message));
