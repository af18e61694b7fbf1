import { WorkerThinker } from '@inarow/session';
import { gameAddresses } from '../own-games/addresses.js';

/** The bots, in a worker whose code is not fetched until one of them has to move. */
export const thinker = new WorkerThinker(({ onMessage, onError }) => {
  const worker = new Worker(new URL('./search-worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data }) => onMessage(data));
  // A script that fails to load reports an event with no message.
  worker.addEventListener('error', ({ message }) =>
    onError(new Error(message || 'the bots could not be loaded')),
  );
  const addresses = gameAddresses();
  if (addresses.length > 0) worker.postMessage({ type: 'games', addresses });
  return { post: (message) => worker.postMessage(message), terminate: () => worker.terminate() };
});
