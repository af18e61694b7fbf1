import { WorkerThinker } from '@inarow/session';
import { Worker } from 'node:worker_threads';
import { distFile } from '../dist.js';

/** Searches on a thread of its own, so that the screen never waits for a bot. */
export const threadThinker = (threads?: number): WorkerThinker =>
  new WorkerThinker(({ onMessage, onError }) => {
    const worker = new Worker(distFile('search-worker.js'), { workerData: { threads } })
      .on('message', onMessage)
      .on('error', onError)
      .on('exit', () => onError(new Error('the search thread ended')));
    return {
      post: (message) => worker.postMessage(message),
      terminate: () => void worker.terminate(),
    };
  });
