import { readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

/** Leaves no `import` statement in a bundle, and loads each of Node's modules only when it is used. */
const requireBuiltins = {
  name: 'require-builtins',
  setup(build) {
    build.onResolve({ filter: /^[a-z]/ }, ({ path, kind }) => {
      if (path === 'react-devtools-core') return { path, namespace: 'nothing' };
      return isBuiltin(path) && kind !== 'require-call'
        ? { path, namespace: 'builtin' }
        : undefined;
    });
    build.onLoad({ filter: /./, namespace: 'builtin' }, ({ path }) => ({
      contents: `module.exports = require('${path}');`,
    }));
    // Ink imports its developer tools only when DEV is set.
    build.onLoad({ filter: /./, namespace: 'nothing' }, () => ({ contents: 'export default {};' }));
  },
};

/**
 * The esbuild options for a bundle that is one function, as `src/launcher.ts` runs it. Node 20 can
 * keep the bytecode of a script, but not of a module. The code behind an `import()` is in the same
 * file, and still runs only when it is imported.
 */
export const asOneScript = (options) => ({
  ...options,
  define: { ...options.define, 'import.meta.url': 'importMetaUrl' },
  plugins: [...options.plugins, requireBuiltins],
  banner: { js: '(async function (require, importMetaUrl) { "use strict";' },
  footer: { js: '})' },
});

/** Writes a script's bytecode beside it, for this Node on this kind of machine. */
export function writeBytecode(file) {
  // V8 would otherwise leave each function to be compiled at its first call.
  setFlagsFromString('--no-lazy');
  const script = new Script(readFileSync(file, 'utf8'));
  // Bytecode is accepted only under the flags that it was stored with.
  setFlagsFromString('--lazy');
  const name = `${process.version}-${process.platform}-${process.arch}.bytecode`;
  writeFileSync(join(dirname(file), name), script.createCachedData());
}
