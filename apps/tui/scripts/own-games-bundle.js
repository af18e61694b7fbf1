import { build } from 'esbuild';
import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { mustMatch } from './must-match.js';

/** Bundles what a game from a file needs into a folder of its own, so no other run pays for it. */
export const buildOwnGames = (common, outdir) =>
  Promise.all([
    // The command is one script, which has no `import()`. A file that it loads with `require` has.
    build({
      ...common,
      format: 'cjs',
      entryPoints: ['src/own-games/loader.ts'],
      outdir,
      outExtension: { '.js': '.cjs' },
    }),
    // A game imports this copy of the engine, in Node and in the browser alike.
    build({
      ...common,
      platform: 'neutral',
      entryPoints: { engine: '@inarow/engine', hooks: './src/own-games/hooks.ts' },
      outdir,
    }),
  ]);

const INHERIT = fileURLToPath(new URL('../src/own-games/inherit.ts', import.meta.url));

/**
 * An esbuild plugin that has these workers load the command's games before their own code runs. The
 * packages that they come from then need to know nothing of files.
 */
export const inheritingGames = (workers) => ({
  name: 'inheriting-games',
  setup(outer) {
    const matched = mustMatch(outer, workers);
    outer.onLoad(
      { filter: new RegExp(`[\\\\/](${workers.join('|')})\\.ts$`) },
      async ({ path }) => {
        matched(basename(path, '.ts'));
        const contents = `import ${JSON.stringify(INHERIT)};${await readFile(path, 'utf8')}`;
        return { contents, loader: 'ts' };
      },
    );
  },
});
