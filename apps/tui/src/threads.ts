import { setThreads } from '@inarow/ai/internal';
import { threadShare } from '@inarow/session/worker';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { distFile } from './dist.js';

/** Without this, V8 lets each thread gather about 50 MB of garbage between collections. */
const HELPER_LIMITS = { maxYoungGenerationSizeMb: 6 };

/** Lets this thread's searches use so many threads in all. Gives a way to end the others. */
export const startThreads = (count: number = threadShare(availableParallelism())): (() => void) =>
  // With more threads than cores, each search by time would only get less done.
  setThreads(Math.min(count, availableParallelism()), ({ onMessage, onError }) => {
    const worker = new Worker(distFile('helper-worker.js'), { resourceLimits: HELPER_LIMITS })
      .on('message', onMessage)
      .on('error', onError)
      .on('exit', onError);
    return {
      post: (message) => worker.postMessage(message),
      terminate: () => void worker.terminate(),
    };
  });

/** Does a command's work with so many threads, which end with it. */
export async function withThreads(
  count: number | undefined,
  work: () => Promise<unknown>,
): Promise<void> {
  const end = startThreads(count);
  try {
    await work();
  } finally {
    end();
  }
}
