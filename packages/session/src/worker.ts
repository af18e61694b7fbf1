/**
 * The part of the session that holds the bots. Apps import it in their search worker only.
 *
 * @packageDocumentation
 */
export { directThinker } from './thinking/jobs.js';
export type { FromWorker, ToWorker } from './thinking/messages.js';
export { serveSearches } from './thinking/serve.js';
export { serveHelper, setThreads, type FromHelper, type ToHelper } from '@inarow/ai/internal';
export { threadShare } from './thinking/thread-share.js';
