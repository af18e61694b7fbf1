import type { StartWorker } from '@inarow/session';

let blob: string | undefined;

/** The addresses here are relative to the built script, which has the folder `bots` beside it. */
function newWorker(): Worker {
  const script = import.meta.url;
  if (new URL(script).origin === origin) {
    // The page's own bundler, if it has one, knows a worker only when it is written just like this.
    return new Worker(new URL(/* @vite-ignore */ './bots/worker.js', import.meta.url), {
      type: 'module',
    });
  }
  // A worker must come from the page's origin, as a blob does, but it may import from any other.
  const code = `import ${JSON.stringify(new URL('./bots/worker.js', script))};`;
  blob ??= URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  return new Worker(blob, { type: 'module' });
}

export const startWorker: StartWorker = ({ onMessage, onError }) => {
  const worker = newWorker();
  worker.addEventListener('message', ({ data }) => onMessage(data));
  worker.addEventListener('error', (event) => {
    // The board shows the failure, so the page's own handlers need not hear of it.
    event.preventDefault();
    onError(new Error('its script could not be loaded or run'));
  });
  return { post: (message) => worker.postMessage(message), terminate: () => worker.terminate() };
};
