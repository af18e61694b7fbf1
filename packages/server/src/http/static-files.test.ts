import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { staticFiles } from './static-files.js';

async function served(texts = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'inarow-site-'));
  mkdirSync(join(folder, 'assets'));
  const contents = { 'index.html': 'page', 'assets/a b.js': 'script', '.secret': 'hidden' };
  for (const [name, text] of Object.entries(contents)) writeFileSync(join(folder, name), text);
  const files = staticFiles(folder, new Map(Object.entries(texts)));
  const server = createServer((request, response) => {
    if (!files(request, response)) response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    rmSync(folder, { recursive: true, force: true });
  });
  const get = (path, init) => fetch(`http://127.0.0.1:${server.address().port}${path}`, init);
  return { folder, get };
}

test('files outlast their folder, which a build or an upgrade replaces', async () => {
  const { folder, get } = await served();
  rmSync(folder, { recursive: true });
  const script = await get('/assets/a%20b.js?v=1');
  expect(await script.text()).toBe('script');
  expect(script.headers.get('content-type')).toBe('text/javascript; charset=utf-8');
});

test('a text takes the place of a file, and a copy that is still good is not sent again', async () => {
  const { get } = await served({ 'index.html': 'changed' });
  const page = await get('/');
  expect(await page.text()).toBe('changed');
  const etag = page.headers.get('etag');
  const statusWith = async (tag) => (await get('/', { headers: { 'if-none-match': tag } })).status;
  expect(await Promise.all([etag, `W/${etag}`, '"old"'].map(statusWith))).toEqual([304, 304, 200]);
});

test.each(['/.secret', '/assets', '/assets/', '/%', '/none.js'])('%s is no file', async (path) => {
  expect((await (await served()).get(path)).status).toBe(404);
});
