// Bundles the command, with the web app, into a folder that needs nothing but Node.
//   node build.js [FOLDER]      (default: $INAROW_DIST, or else dist)
import { build } from 'esbuild';
import { chmodSync, cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Files that the user runs, by their name in the output folder. */
const PROGRAMS = {
  inarow: 'src/main.ts',
  'pbrain-inarow': 'src/commands/engine-pbrain.ts',
};

/** Files that the programs start as threads. */
const WORKERS = {
  'search-worker': 'src/search-worker.ts',

  'arena-worker': '@inarow/arena/arena-worker',
  'module-host': '@inarow/arena/module-host',
};

const here = fileURLToPath(new URL('.', import.meta.url));
const outdir = resolve(process.argv[2] ?? process.env.INAROW_DIST ?? join(here, 'dist'));
const webApp = join(here, '../web/dist');

for (const stale of ['chunks', 'web']) {
  rmSync(join(outdir, stale), { recursive: true, force: true });
}

await build({
  absWorkingDir: here,
  entryPoints: { ...PROGRAMS, ...WORKERS },
  outdir,
  bundle: true,
  // Each `import()` becomes a file of its own, so a command loads only what it uses.
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
  format: 'esm',
  platform: 'node',
  target: 'node20',
  conditions: ['@inarow/source'],
  minify: true,
  define: {
    'process.env.NODE_ENV': '"production"',
    'process.env.DEV': '"false"',
    // write-file-atomic hashes this into the names of its temporary files.
    __filename: '"inarow"',
  },
  // Ink loads its developer tools only when DEV is set.
  external: ['react-devtools-core'],
  // Bundled CommonJS packages still `require` Node's own modules.
  banner: {
    js: "import{createRequire as _createRequire}from'node:module';const require=_createRequire(import.meta.url);",
  },
  logLevel: 'warning',
});

writeFileSync(join(outdir, 'package.json'), '{ "type": "module" }\n');
for (const name of Object.keys(PROGRAMS)) chmodSync(join(outdir, `${name}.js`), 0o755);
if (existsSync(webApp)) cpSync(webApp, join(outdir, 'web'), { recursive: true });
else console.warn('The web app is not built, so `inarow web` will have nothing to serve.');
