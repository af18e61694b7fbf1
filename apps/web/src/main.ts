import '@fontsource-variable/bricolage-grotesque/index.css';
import '@fontsource-variable/figtree/index.css';
import { Library } from '@inarow/session';
import { mount } from 'svelte';
import { App } from './app.svelte.js';
import { Notices } from './notices.svelte.js';
import { keepOffline } from './platform/offline.js';
import { BrowserStorage } from './platform/storage.js';
import Shell from './Shell.svelte';
import './styles/index.css';

const notices = new Notices();
const library = new Library(new BrowserStorage(), (warning) => notices.warning(warning));
const app = new App(library, notices, await library.settings());
await app.visit();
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
