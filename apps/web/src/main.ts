import '@fontsource-variable/bricolage-grotesque/index.css';
import '@fontsource-variable/figtree/index.css';
import { MatchStore, SYSTEM } from '@inarow/session';
import { mount } from 'svelte';
import { App } from './app.svelte.js';
import { Notices } from './notices.svelte.js';
import { keepOffline } from './platform/offline.js';
import { BrowserStorage, watchOtherTabs } from './platform/storage.js';
import Shell from './Shell.svelte';
import './styles/index.css';

const notices = new Notices();
const storage = new BrowserStorage();
const store = new MatchStore(storage, (warning) => notices.warning(warning), SYSTEM);
const app = new App(store, storage, notices, await store.settings.read());
watchOtherTabs((key) => {
  store.noteChange(key);
  app.refresh();
});
await app.navigate();
mount(Shell, { target: document.body, props: { app } });

if (import.meta.env.PROD) {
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
