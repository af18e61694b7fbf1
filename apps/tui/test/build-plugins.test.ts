import { build } from 'esbuild';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { constantSearches } from '../scripts/constant-searches.js';
import { quickText } from '../scripts/quick-text.js';
import { yogaWithoutFetch } from '../scripts/yoga-without-fetch.js';

/** Bundles some files, of which `main.ts` is the entry. */
async function bundle(plugin, files) {
  const folder = mkdtempSync(join(tmpdir(), 'inarow-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  const options = { bundle: true, format: 'esm', write: false, logLevel: 'silent' };
  const entryPoints = [join(folder, 'main.ts')];
  return (await build({ ...options, entryPoints, plugins: [plugin] })).outputFiles[0].text;
}

test.each([constantSearches, quickText, yogaWithoutFetch])(
  'the plugin $name fails a build in which it matches nothing',
  async (plugin) => {
    await expect(bundle(plugin, { 'main.ts': 'console.log(1);' })).rejects.toThrow('found no');
  },
);

test('a specialist is wrapped with its constants, wherever its folder is', async () => {
  const text = await bundle(constantSearches, {
    'main.ts': "import { DEPTH } from './depth.js';\nexport const specialist = () => DEPTH;",
    'depth.ts': 'export const DEPTH = [7];',
  });
  expect(text).toMatch(/specialist = [^\n]*\(\(\) => \{\s+var DEPTH = \[7\];/);
});

test('fetch is hidden from Yoga alone', async () => {
  const text = await bundle(yogaWithoutFetch, {
    'main.ts': "export * from './yoga-wasm-base64-esm.js'; export const ours = typeof fetch;",
    'yoga-wasm-base64-esm.js': 'export const yogas = typeof fetch;',
  });
  const { ours, yogas } = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  expect([ours, yogas]).toEqual(['function', 'undefined']);
});
