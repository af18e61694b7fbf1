import { build } from 'esbuild';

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
