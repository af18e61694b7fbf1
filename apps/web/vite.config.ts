import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the site be hosted under any path.
  base: './',
  resolve: { conditions: ['@inarow/source', ...defaultClientConditions] },
  worker: { format: 'es' },
  plugins: [svelte()],
});
