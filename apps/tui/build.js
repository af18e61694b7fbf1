// Bundles the command, with the web app, into a folder that needs nothing but Node, and
// libsql for a server that uses SQLite.
//   node build.js [FOLDER]      (default: $INAROW_DIST, or else dist)
import { build } from 'esbuild';
import { chmodSync, cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { constantSearches } from './scripts/constant-searches.js';
import { asOneScript, writeBytecode } from './scripts/one-script.js';
import { buildOwnGames, inheritingGames } from './scripts/own-games-bundle.js';
import { quickText } from './scripts/quick-text.js';
import { buildServer } from './scripts/server-bundle.js';
import { yogaWithoutFetch } from './scripts/yoga-without-fetch.js';

/** Files that the user runs besides `inarow` itself, by their name in the output folder. */
const PROGRAMS = {
  'pbrain-inarow': 'src/commands/engine-pbrain.ts',
};

/** Files that the programs start as threads. */
const WORKERS = {
  'search-worker': 'src/search-worker.ts',
  'helper-worker': 'src/helper-worker.ts',
  'bot-worker': '@inarow/server/bot-worker',
  'arena-worker': '@inarow/arena/arena-worker',
  'arena-warden': '@inarow/arena/arena-warden',
  'module-host': '@inarow/arena/module-host',
};

/** The warden only ends processes. */
const PLAYING_WORKERS = Object.keys(WORKERS).filter((name) => name !== 'arena-warden');

const here = fileURLToPath(new URL('.', import.meta.url));
const outdir = resolve(process.argv[2] ?? process.env.INAROW_DIST ?? join(here, 'dist'));
const webApp = join(here, '../web/dist');

for (const stale of ['chunks', 'own-games', 'server', 'web']) {
  rmSync(join(outdir, stale), { recursive: true, force: true });
}

const common = {
  absWorkingDir: here,
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  conditions: ['@inarow/source'],
  minify: true,
  logLevel: 'warning',
};

const program = join(outdir, 'chunks/program.js');
await Promise.all([
  buildOwnGames(common, join(outdir, 'own-games')),
  buildServer(common, join(outdir, 'server')),
  build({ ...common, entryPoints: { inarow: 'src/launcher.ts' }, outdir }),
  build({
    ...common,
    entryPoints: { ...PROGRAMS, ...WORKERS },
    outdir,
    plugins: [inheritingGames(PLAYING_WORKERS), constantSearches],
    // Each `import()` becomes a file of its own, so a worker loads only the search that it needs.
    splitting: true,
    chunkNames: 'chunks/[name]-[hash]',
    // Bundled CommonJS packages still `require` Node's own modules.
    banner: {
      js: "import{createRequire as _createRequire}from'node:module';const require=_createRequire(import.meta.url);",
    },
  }),
  build(
    asOneScript({
      ...common,
      entryPoints: ['src/main.ts'],
      outfile: program,
      plugins: [constantSearches, quickText, yogaWithoutFetch],
      define: {
        'process.env.NODE_ENV': '"production"',
        'process.env.DEV': '"false"',
        // write-file-atomic hashes this into the names of its temporary files.
        __filename: '"inarow"',
      },
    }),
  ),
]);
writeBytecode(program);

writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }\n');
for (const name of ['inarow', ...Object.keys(PROGRAMS)])
  chmodSync(join(outdir, `${name}.js`), 0o755);
if (existsSync(webApp)) cpSync(webApp, join(outdir, 'web'), { recursive: true });
else console.warn('The web app is not built, so `inarow web` will have nothing to serve.');
