import { FILES } from '../chunks.js';
import type { Notices } from '../notices.svelte.js';
import { NOT_LOADED } from '../on-demand.svelte.js';
import { reload } from '../platform/offline.js';

/** The code of import and export, or null after a notice that it could not be fetched. */
export async function loadFiles(notices: Notices): Promise<typeof FILES.module> {
  if (await FILES.load()) return FILES.module;
  notices.show({
    kind: 'problem',
    text: `Import and export could not be loaded. ${NOT_LOADED}`,
    action: { label: 'Reload', run: () => void reload() },
  });
  return null;
}
