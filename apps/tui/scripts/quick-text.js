import { fileURLToPath } from 'node:url';
import { mustMatch } from './must-match.js';

const source = (path) => fileURLToPath(new URL(`../src/${path}`, import.meta.url));
const TEXT = source('draw/text.ts');
const TOKENIZER = '@alcalzone/ansi-tokenize';
const LAZY_PACKAGES = ['string-width', 'wrap-ansi', 'slice-ansi', 'cli-truncate'];
const OWN_IMPORT = 'string-width in draw/text.ts';

/**
 * An esbuild plugin that keeps large Unicode tables from slowing the first frame and each key. Ink
 * is made to measure text with our `widthOf`, which needs them only for text such as an emoji. The
 * packages that hold them are loaded when they are first called.
 */
export const quickText = {
  name: 'quick-text',
  setup(build) {
    const importOf = (name) => `import of ${name}`;
    const matched = mustMatch(build, [TOKENIZER, ...LAZY_PACKAGES, OWN_IMPORT].map(importOf));

    build.onResolve({ filter: new RegExp(`^${TOKENIZER}$`) }, () => {
      matched(importOf(TOKENIZER));
      return { path: source('terminal/styled-cells.ts') };
    });

    const filter = new RegExp(`^(${LAZY_PACKAGES.join('|')})$`);
    build.onResolve({ filter }, ({ path, importer, namespace, resolveDir }) => {
      if (namespace === 'lazy') return undefined;
      matched(importOf(path === 'string-width' && importer === TEXT ? OWN_IMPORT : path));
      const isMeasuring = path === 'string-width' && importer !== TEXT;
      return { path, namespace: isMeasuring ? 'measure' : 'lazy', pluginData: resolveDir };
    });
    build.onLoad({ filter, namespace: 'measure' }, () => ({
      contents: "export { widthOf as default } from './text.ts';",
      resolveDir: source('draw'),
    }));
    build.onLoad({ filter, namespace: 'lazy' }, ({ path, pluginData }) => ({
      contents: `export default (...args) => require('${path}').default(...args);`,
      resolveDir: pluginData,
    }));
  },
};
