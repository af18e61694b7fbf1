import { build } from 'esbuild';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const server = createRequire(import.meta.url).resolve('../../../packages/server/package.json');
const piscina = dirname(createRequire(server).resolve('piscina'));

/**
 * Bundles the server into a folder of its own. It is CommonJS, because the command can then load it
 * with `require`, and because piscina looks for its `worker.js` in `__dirname`.
 */
export async function buildServer(common, outdir) {
  await build({
    ...common,
    format: 'cjs',
    entryPoints: { index: '@inarow/server', worker: join(piscina, 'worker.js') },
    outdir,
    // Error names and the log's stack traces stay readable.
    minifyIdentifiers: false,
    minify: false,
    minifyWhitespace: true,
    // libsql is native, and is installed beside the command. The others are optional, and unused.
    external: ['libsql', '@napi-rs/nice', 'pg-native', 'bufferutil', 'utf-8-validate'],
  });
  writeFileSync(join(outdir, 'package.json'), '{ "type": "commonjs" }\n');
}
