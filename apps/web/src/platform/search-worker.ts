// WebKit runs a worker's entry a second time when another file imports it, and every search would
// then run twice. Loading the searches lazily leaves nothing here for the bundler to share.
const searches = import('./searches.js');

// A rejected promise would not reach the page, which listens for the worker's errors.
searches.catch((cause) => reportError(new Error('the bots could not be loaded', { cause })));

addEventListener(
  'message',
  ({ data }) => void searches.then(({ receive }) => receive(data as never)),
);
