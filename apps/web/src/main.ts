import '@fontsource-variable/bricolage-grotesque/index.css';
import '@fontsource-variable/figtree/index.css';
import { MatchStore, SYSTEM } from '@inarow/session';
import { mount } from 'svelte';
import { App } from './app.svelte.js';
import { Notices } from './notices.svelte.js';
import { gameAddresses } from './own-games/addresses.js';
import { keepOffline } from './platform/offline.js';
import { BrowserStorage, watchOtherTabs } from './platform/storage.js';
import Shell from './Shell.svelte';
import './styles/index.css';

const notices = new Notices();
const games = gameAddresses();

async function start(): Promise<void> {
  if (games.length > 0) {
    // Saved games and settings may name them, so they come first.
    const { addOwnGames } = await import('./own-games/own-games.js');
    for (const problem of await addOwnGames(games)) notices.warning(problem);
  }
  const storage = new BrowserStorage();
  const store = new MatchStore(storage, (warning) => notices.warning(warning), SYSTEM);
  const app = new App(store, storage, notices, await store.settings.read());
  watchOtherTabs((key) => {
    store.noteChange(key);
    app.refresh();
  });
  await app.navigate();
  mount(Shell, { target: document.body, props: { app } });
}

// The games' chunk imports this one, so an `await` out here would have each wait for the other.
void start();

if (import.meta.env.PROD && games.length === 0) {
  keepOffline((run) =>
    notices.show({
      kind: 'news',
      text: 'A new version is ready.',
      action: { label: 'Reload', run },
    }),
  ).catch(() => {
    // Private windows and plain http have no service workers. The site then works online only.
  });
}
