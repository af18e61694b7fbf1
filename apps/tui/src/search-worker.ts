import { serveSearches } from '@inarow/session/worker';
import { parentPort, workerData } from 'node:worker_threads';
import { startThreads } from './threads.js';

startThreads((workerData as { threads?: number } | undefined)?.threads);

const port = parentPort!;
port.on(
  'message',
  serveSearches((message) => port.postMessage(message)),
);
