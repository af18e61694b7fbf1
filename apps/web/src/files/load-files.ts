import type { App } from '../app.svelte.js';
import { FILES } from '../chunks.js';

/** The code of import and export, or null after a notice that it could not be fetched. */
export const loadFiles = (app: App): Promise<typeof FILES.module> =>
  app.load(FILES, 'Import and export');
