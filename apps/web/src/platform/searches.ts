import { serveHelper, serveSearches, threadShare, setThreads } from '@inarow/session/worker';

/** The workers that help this one run the same script, under this name. */
const HELPER = 'helper';
const isHelper = self.name === HELPER;

if (!isHelper) {
  setThreads(threadShare(navigator.hardwareConcurrency || 1), ({ onMessage, onError }) => {
    const worker = new Worker(location.href, { type: 'module', name: HELPER });
    worker.addEventListener('message', ({ data }) => onMessage(data));
    worker.addEventListener('error', (event) => {
      // Otherwise it would reach the page as a failure of the search itself.
      event.preventDefault();
      onError();
    });
    return { post: (message) => worker.postMessage(message), terminate: () => worker.terminate() };
  });
}

/** Takes the messages of the page, or of the worker that this one helps. */
export const receive: (message: never) => void = (isHelper ? serveHelper : serveSearches)(
  (message: unknown) => postMessage(message),
);
