import { build } from 'esbuild';
import { dirname, resolve, sep } from 'node:path';

const SPECIALIST = /[\\/]ai[\\/]src[\\/]games[\\/]\w+[\\/]index\.ts$/;
const IMPORT = /^import [^;]+;$/gm;
const EXPORT = /^export \{\s*specialist\s*\};\s*$/m;

/** Leaves out what is loaded on demand, and what lies outside the folder. */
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
 * Puts each game's specialist inside one function. A bundle turns top-level constants into
 * variables, which V8 reads afresh at every use. A function's own variables it still folds into
 * the compiled code, and a search then runs up to twice as fast.
 */
export const constantSearches = {
  name: 'constant-searches',
  setup({ onLoad }) {
    onLoad({ filter: SPECIALIST }, async ({ path }) => {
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
