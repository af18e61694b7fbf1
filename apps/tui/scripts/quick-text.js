import { fileURLToPath } from 'node:url';

const source = (path) => fileURLToPath(new URL(`../src/${path}`, import.meta.url));
const TEXT = source('draw/text.ts');

/**
 * An esbuild plugin that takes Unicode tables off the path to the first frame and to each key.
 * Measuring goes through `widthOf`, which needs them only for text such as an emoji, and the
 * packages that hold them are loaded when they are first called.
 */
export const quickText = {
  name: 'quick-text',
  setup(build) {
    build.onResolve({ filter: /^@alcalzone\/ansi-tokenize$/ }, () => ({
      path: source('terminal/styled-cells.ts'),
    }));

    const filter = /^(string-width|wrap-ansi|slice-ansi|cli-truncate)$/;
    build.onResolve({ filter }, ({ path, importer, namespace, resolveDir }) => {
      if (namespace === 'lazy') return undefined;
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
