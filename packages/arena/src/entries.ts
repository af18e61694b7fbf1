import { existsSync } from 'node:fs';

/**
 * One of the two files that run on their own. They are exported as `@inarow/arena/arena-worker`
 * and `@inarow/arena/module-host`, and a bundler must write each under that name: beside this
 * code, or one folder up if this code lands among its chunks.
 */
export function entryFile(name: 'arena-worker' | 'module-host'): URL {
  const beside = new URL(`./${name}.js`, import.meta.url);
  return existsSync(beside) ? beside : new URL(`../${name}.js`, import.meta.url);
}
