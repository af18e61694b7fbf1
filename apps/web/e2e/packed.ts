// Someone else's site, with the public packages on it as `npm pack` makes them.
import { exec } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { test as base } from './fixtures.js';
import { serveSite, type Site } from './site.js';
import { User } from './user.js';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

export const BOARD_SCRIPT = 'packages/board/dist/index.js';

class PackedSite {
  readonly folder = mkdtempSync(join(tmpdir(), 'inarow-packed-'));
  readonly #unpacked = new Set<string>();
  #pages = 0;
  own!: Site;
  /** The same files at another origin, which lets any page read them, as a CDN does. */
  other!: Site;

  async start(): Promise<this> {
    cpSync(join(ROOT, 'examples/board.html'), join(this.folder, 'examples/board.html'));
    this.own = await serveSite(this.folder);
    this.other = await serveSite(this.folder, { 'Access-Control-Allow-Origin': '*' });
    return this;
  }

  async unpack(name: string): Promise<void> {
    if (this.#unpacked.has(name)) return;
    const cwd = join(this.folder, 'packages', name);
    const run = (command: string) => promisify(exec)(command, { cwd });
    mkdirSync(cwd, { recursive: true });
    await run(`npm pack --ignore-scripts --silent "${join(ROOT, 'packages', name)}"`);
    await run(`tar -xzf ${readdirSync(cwd)[0]} --strip-components=1`);
    this.#unpacked.add(name);
  }

  /** Puts up a page, and gives its address. */
  page(body: string, head = `<script type="module" src="${BOARD_SCRIPT}"></script>`): string {
    const name = `page-${++this.#pages}.html`;
    const start = '<!doctype html><html lang="en"><meta charset="utf-8"><title>A page</title>';
    const viewport = '<meta name="viewport" content="width=device-width, initial-scale=1">';
    writeFileSync(join(this.folder, name), `${start}${viewport}${head}<main>${body}</main>`);
    return this.own.url + name;
  }

  async close(): Promise<void> {
    await Promise.all([this.own.close(), this.other.close()]);
    rmSync(this.folder, { recursive: true, force: true });
  }
}

export const test = base.extend<object, { packed: PackedSite }>({
  packed: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
    async ({}, use) => {
      const site = await new PackedSite().start();
      await site.unpack('board');
      await use(site);
      await site.close();
    },
    { scope: 'worker' },
  ],
  user: async ({ page, context, packed, hasTouch, watch }, use) => {
    watch(context, 'http://127.0.0.1:');
    await use(new User(page, packed.own.url, hasTouch));
  },
});
