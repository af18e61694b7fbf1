import { serveSearches } from '@inarow/session/worker';
import { parentPort } from 'node:worker_threads';

const port = parentPort!;
port.on(
  'message',
  serveSearches((message) => port.postMessage(message)),
);
