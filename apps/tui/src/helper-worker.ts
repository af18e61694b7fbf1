import { serveHelper } from '@inarow/ai/internal';
import { parentPort } from 'node:worker_threads';

const port = parentPort!;
port.on(
  'message',
  serveHelper((message) => port.postMessage(message)),
);
