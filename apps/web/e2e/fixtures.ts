import { test as base, expect, type BrowserContext } from '@playwright/test';
import { DESKTOP } from './chromium.js';
import { Server } from './command.js';
import { serveSite, type Site } from './site.js';
import { User } from './user.js';

export { expect };

interface Fixtures {
  /** Every test also fails on an uncaught error, a breach of the policy or a request to another place. */
  watch: (context: BrowserContext, site: string) => void;
  user: User;
  /** A server that the test may kill. */
  ownServer: Server;
  /** Gives another person, with a browser of their own, by default on a desktop. */
  visitor: (site?: string) => Promise<User>;
}

/* eslint-disable no-empty-pattern -- Playwright reads a fixture's needs from the pattern */
export const test = base.extend<Fixtures, { site: Site }>({
  site: [
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      await site.close();
    },
    { scope: 'worker' },
  ],
  watch: async ({}, use) => {
    const faults: string[] = [];
    await use((context, site) => {
      context.on('weberror', (error) => faults.push(String(error.error())));
      context.on('console', (message) => {
        if (message.text().includes('Content Security Policy')) faults.push(message.text());
      });
      context.on('request', (request) => {
        const url = request.url();
        if (!url.startsWith(site) && !url.startsWith('blob:')) faults.push(`asked for ${url}`);
      });
    });
    expect(faults).toEqual([]);
  },
  ownServer: async ({}, use) => {
    const server = await new Server().start();
    await use(server);
    await server.close();
  },
  user: async ({ page, context, site, hasTouch, watch }, use) => {
    watch(context, site.url);
    await use(new User(page, site.url, hasTouch));
  },
  visitor: async ({ browser, site, watch }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (address = site.url) => {
      const context = await browser.newContext({ ...DESKTOP, isMobile: false });
      contexts.push(context);
      watch(context, address);
      return new User(await context.newPage(), address, false);
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Here the site is `inarow serve`, which the tests of one worker share. */
export const onlineTest = test.extend({
  site: [
    async ({}, use) => {
      const server = await new Server().start();
      await use(server);
      await server.close();
    },
    { scope: 'worker' },
  ],
});
/* eslint-enable no-empty-pattern */

/** The kind of test that can show one of `VIEWS`. */
export const testOf = (view: string) => (view.startsWith('online: ') ? onlineTest : test);

/**
 * Keeps the bots' worker from loading until the returned function is called, so that a bot is
 * thinking for as long as a test needs.
 */
export async function holdBots({ page }: User): Promise<() => void> {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/search-worker-*.js', async (route) => {
    await released;
    await route.continue();
  });
  return release;
}
