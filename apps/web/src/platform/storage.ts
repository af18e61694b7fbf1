import type { Storage } from '@inarow/session';

/** Other sites on the same host share its storage. */
const PREFIX = 'inarow/';

/**
 * The session's storage on top of `localStorage`, whose writes are done when the call returns, so
 * a tab closed straight after a move loses nothing. `open` is called at each use, because a browser
 * that blocks storage throws on the first touch.
 */
export function browserStorage(open: () => globalThis.Storage = () => localStorage): Storage {
  return {
    read: (key) => open().getItem(PREFIX + key),
    write: (key, text) => open().setItem(PREFIX + key, text),
    list(folder) {
      const store = open();
      const start = `${PREFIX}${folder}/`;
      return Array.from({ length: store.length }, (_, at) => store.key(at) ?? '')
        .filter((key) => key.startsWith(start))
        .map((key) => key.slice(start.length));
    },
    rename(key, newKey) {
      const store = open();
      const text = store.getItem(PREFIX + key);
      if (text === null) return;
      // The copy comes first: if there is no room for it, the original stays.
      store.setItem(PREFIX + newKey, text);
      store.removeItem(PREFIX + key);
    },
    remove: (key) => open().removeItem(PREFIX + key),
  };
}
