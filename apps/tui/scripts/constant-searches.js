import { build } from 'esbuild';
import { readFile } from 'node:fs/promises';
import { dirname, resolve, sep } from 'node:path';
import { mustMatch } from './must-match.js';

const TARGET = 'module that exports a specialist';
/** A specialist is known by its export and not by its path, so that its folder can move. */
const SPECIALIST = /^export const specialist\b/m;
const IMPORT = /^import [^;]+;$/gm;
const EXPORT = /^export \{\s*specialist\s*\};\s*$/m;

/** Bundles only the files in a folder, and of those only the ones that are not loaded on demand. */
const onlyFrom = (folder) => ({
  name: 'only-from',
  setup({ onResolve }) {
    onResolve({ filter: /./ }, ({ path, kind, resolveDir }) => {
      if (kind === 'entry-point') return undefined;
      if (!path.startsWith('.')) return { path, external: true };
      const file = resolve(resolveDir, path);
      const isOwn = kind !== 'dynamic-import' && file.startsWith(folder + sep);
      return isOwn ? undefined : { path: file, external: true };
    });
  },
});

/**
 * An esbuild plugin that wraps each game's specialist, with the rest of its folder, in one function.
 * Bundling turns top-level constants into variables, which V8 reads again at every use. It still
 * folds a function's own variables into the compiled code, so the searches that are not in
 * WebAssembly, such as Quarto's, run a tenth to a fifth faster.
 */
export const constantSearches = {
  name: 'constant-searches',
  setup(outer) {
    const matched = mustMatch(outer, [TARGET]);
    outer.onLoad({ filter: /\.ts$/, namespace: 'file' }, async ({ path }) => {
      if (!SPECIALIST.test(await readFile(path, 'utf8'))) return undefined;
      matched(TARGET);
      const { outputFiles } = await build({
        entryPoints: [path],
        bundle: true,
        format: 'esm',
        write: false,
        plugins: [onlyFrom(dirname(path))],
      });
      const { text } = outputFiles[0];
      if (!EXPORT.test(text)) throw new Error(`${path} must export only its specialist`);
      const imports = text.match(IMPORT) ?? [];
      const body = text.replace(IMPORT, '').replace(EXPORT, 'return specialist;');
      return { contents: `${imports.join('\n')}\nexport const specialist = (() => {${body}})();` };
    });
  },
};
