// Bundles the element into dist/index.js, styles and all, and the bots' worker into dist/bots.
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { basename } from 'node:path';
import { build, defaultClientConditions } from 'vite';
import { leaveOutUnused } from './leave-out.js';
import { inlineStyles, usedRulesOnly } from './styles.js';

const bundle = (entry, outDir, plugins = []) =>
  build({
    configFile: false,
    logLevel: 'warn',
    resolve: { conditions: ['@inarow/source', ...defaultClientConditions] },
    plugins,
    css: { postcss: { plugins: [usedRulesOnly] } },
    build: {
      // A rewritten `light-dark()` would follow the device's scheme, and not the page's.
      cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
      outDir,
      lib: { entry, formats: ['es'], cssFileName: 'index' },
      license: { fileName: 'licences.txt' },
      rolldownOptions: {
        checks: { bundlerTimings: false },
        // A library is otherwise left for its user's bundler to minify, and a page may have none.
        output: { minify: true, comments: false, entryFileNames: '[name].js' },
      },
    },
  });

const compilerOptions = {
  runes: true,
  discloseVersion: false,
  // In a shadow root, a component's name is enough to scope its styles.
  cssHash: ({ filename }) => basename(filename, '.svelte'),
};

/** Svelte looks at the DOM as it loads, but a server that renders a page may import the element too. */
const loadWithoutDom = {
  name: 'load-without-dom',
  transform: (code, id) =>
    id.endsWith('svelte/src/internal/init-operations.js')
      ? code.replace('init_operations();', 'if (globalThis.window) $&')
      : null,
};

const plugins = [svelte({ compilerOptions }), leaveOutUnused(), loadWithoutDom, inlineStyles];
await bundle('src/index.ts', 'dist', plugins);
await bundle('src/bots/worker.ts', 'dist/bots');
