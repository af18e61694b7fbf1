// The searches load lazily, because WebKit runs a worker's entry again if another file imports it.
const searches = import('./searches.js');

// The page hears of a worker's errors, but not of its rejected promises.
searches.catch((cause) => reportError(new Error('its script could not be loaded', { cause })));

addEventListener(
  'message',
  ({ data }) => void searches.then(({ receive }) => receive(data as never)),
);
