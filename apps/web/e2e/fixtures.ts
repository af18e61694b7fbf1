import { test as base, expect } from '@playwright/test';
import { serveSite, type Site } from './site.js';
import { User } from './user.js';

export { expect };

/** Every test also fails on an uncaught error, a breach of the policy or a request to another place. */
export const test = base.extend<{ user: User }, { site: Site }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
    async ({}, use) => {
      const site = await serveSite();
      await use(site);
      await site.close();
    },
    { scope: 'worker' },
  ],
  user: async ({ page, context, site, hasTouch }, use) => {
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(String(error.error())));
    context.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    context.on('request', (request) => {
      if (!request.url().startsWith(site.url)) faults.push(`asked for ${request.url()}`);
    });
    await use(new User(page, site.url, hasTouch));
    expect(faults).toEqual([]);
  },
});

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
