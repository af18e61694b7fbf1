import { serveSearches, type ToWorker } from '@inarow/session/worker';

const receive = serveSearches((message) => postMessage(message));
addEventListener('message', ({ data }: MessageEvent<ToWorker>) => receive(data));
