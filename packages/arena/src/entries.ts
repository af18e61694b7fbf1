import { existsSync } from 'node:fs';

/**
 * One of the files that run on their own. Each is exported as `@inarow/arena/NAME`, and a bundler
 * must write it as `NAME.js`: beside this code, or one folder up if this code lands in a chunk.
 */
export function entryFile(name: 'arena-worker' | 'arena-warden' | 'module-host'): URL {
  const beside = new URL(`./${name}.js`, import.meta.url);
  return existsSync(beside) ? beside : new URL(`../${name}.js`, import.meta.url);
}
