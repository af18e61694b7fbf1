// `dist/own-games/loader.cjs`: the part that reads and runs a game's files.
import nodeModule from 'node:module';
import { initialize, load, resolve } from './hooks.js';
import type { Source } from './sources.js';

export { readSources, withPlace } from './sources.js';

/** Node 22.15 and later run hooks in the same thread, and frown on the older way. */
const { registerHooks } = nodeModule as { registerHooks?: (hooks: object) => void };

/** The default export of the first source. `folder` holds the build's hooks and engine. */
export async function importDefault(sources: readonly Source[], folder: URL): Promise<unknown> {
  const data = { engine: new URL('engine.js', folder).href, sources };
  if (registerHooks) {
    initialize(data);
    registerHooks({ resolve, load });
  } else {
    nodeModule.register(new URL('hooks.js', folder).href, { data });
  }
  return ((await import(sources[0]!.url)) as { default?: unknown }).default;
}
