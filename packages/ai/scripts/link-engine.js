// Makes the compiled bots import the engine by its one documented name. A browser does not read a
// package's `exports`, so an import map would otherwise have to list `@inarow/engine/internal` too.
import * as internal from '@inarow/engine/internal';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const DIST = fileURLToPath(new URL('../dist', import.meta.url));
const BRIDGE = join(DIST, 'engine-internal.js');

for (const name of readdirSync(DIST, { recursive: true }).filter((name) => name.endsWith('.js'))) {
  const file = join(DIST, name);
  const path = relative(dirname(file), BRIDGE).replaceAll(sep, '/');
  const specifier = path.startsWith('.') ? path : `./${path}`;
  const code = readFileSync(file, 'utf8');
  writeFileSync(file, code.replaceAll("'@inarow/engine/internal'", `'${specifier}'`));
}

// One statement for each name lets a bundler drop those that are not used.
const lines = Object.keys(internal).map((name) => `export const ${name} = _internal.${name};\n`);
writeFileSync(BRIDGE, `import { _internal } from '@inarow/engine';\n${lines.join('')}`);
