import { readFile } from 'node:fs/promises';
import { mustMatch } from './must-match.js';

const TARGET = "loader of Yoga's WebAssembly";

/**
 * An esbuild plugin that hides `fetch` from Yoga, Ink's layout engine, and from nothing else. Yoga
 * would load Node's whole HTTP client just to read the data URL of its own WebAssembly.
 */
export const yogaWithoutFetch = {
  name: 'yoga-without-fetch',
  setup(build) {
    const matched = mustMatch(build, [TARGET]);
    build.onLoad({ filter: /[\\/]yoga-wasm-base64-esm\.js$/ }, async ({ path }) => {
      matched(TARGET);
      return { contents: `const fetch = undefined;\n${await readFile(path, 'utf8')}` };
    });
  },
};
