import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defaultClientConditions, defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const POLICY = [
  "default-src 'none'",
  // The searches for Ultimate and k in a row are WebAssembly. This allows no `eval` of JavaScript.
  "script-src 'self' 'wasm-unsafe-eval'",
  // A picture of a position is drawn in the page, and is read back from a blob to make a PNG.
  "img-src 'self' blob:",
  ...['style', 'font', 'worker', 'manifest'].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, so that it holds on any host. The dev server needs inline styles. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(
      '<meta charset="utf-8" />',
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`,
    ),
};

const offline = VitePWA({
  injectRegister: false,
  includeManifestIcons: false,
  workbox: {
    globPatterns: ['**/*.{html,js,css,woff2,svg,png,wasm,json,bin,txt}'],
    // Online play is of no use offline, and a static host never asks for it.
    globIgnores: ['assets/online-*'],
    // A file left out for its size would be a bot that fails offline.
    maximumFileSizeToCacheInBytes: 32 * 2 ** 20,
    // Routes live in the hash, so any other path under this one is somebody else's page.
    navigateFallback: null,
    ignoreURLParametersMatching: [/./],
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
  manifest: {
    name: 'inarow',
    short_name: 'inarow',
    description: 'Tic-tac-toe, gomoku, Ultimate and Quarto, against friends or bots.',
    categories: ['games'],
    theme_color: '#10323a',
    background_color: '#10323a',
    icons: [
      { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
      { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: 'icon-full.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  },
});

export default defineConfig({
  // Relative addresses let the site be hosted under any path.
  base: './',
  resolve: { conditions: ['@inarow/source', ...defaultClientConditions] },
  worker: { format: 'es' },
  // The policy allows no `data:` addresses.
  build: {
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: 'licences.txt' },
    // All that the first visit needs stays in one file, which packs smaller and keeps its styles in order.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'app', tags: ['$initial'] }] } },
    },
  },
  plugins: [svelte(), contentSecurityPolicy, offline],
});
