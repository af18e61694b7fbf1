import { readdirSync, readFileSync } from 'node:fs';
import { appendFile, cp } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from './fixtures.js';
import { DIST, FIRST_LOAD_KB, gzippedKb, serveSite } from './site.js';
import { User } from './user.js';

test.use({ serviceWorkers: 'allow' });

async function visitOnce(user: User) {
  await user.open();
  await expect
    .poll(() => user.page.evaluate(() => !!navigator.serviceWorker.controller))
    .toBe(true);
}

test('after one visit, every game, its strong bot and the coach work with the server gone', async ({
  page,
  context,
  hasTouch,
}) => {
  const site = await serveSite();
  const user = new User(page, site.url, hasTouch);
  await visitOnce(user).finally(site.close);
  await context.setOffline(true);
  await page.goto('about:blank');

  await user.open();
  for (const game of ['Tic-tac-toe', 'Ultimate', 'Quarto', 'Gomoku']) {
    await user.start(game, 'Hard', 'Human');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(game);
    await expect(user.moves).toHaveCount(1);
  }
  await user.press('Hint');
  await expect(user.button('Show the move')).toBeVisible();
  await user.open('#/puzzles/gomoku/1');
  await expect(user.status).toContainText(/and (win in|hold)/);
  await user.open('#/progress');
  await user.press(user.button('Play at my level').first());
  await user.play('b2');
  await expect(user.moves).toHaveCount(2);
  await user.confirm('Resign');
  await expect(page.getByText(/^Your rating: \d+/)).toBeVisible();
});

test('a static site offers nothing online, and neither fetches nor keeps that code @desktop', async ({
  user,
  page,
  context,
}) => {
  const asked: string[] = [];
  context.on('request', (request) => asked.push(request.url()));
  await visitOnce(user);
  await expect(page.getByText(/online|invite/i)).toHaveCount(0);
  await user.open('#/match/abcdefgh');
  await expect(page.getByRole('heading')).toHaveText('This site has no online play');

  const kept = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]!);
    return (await cache.keys()).map(({ url }) => url);
  });
  const assets = join(DIST, 'assets');
  const [online, ...others] = readdirSync(assets).filter((file) =>
    readFileSync(join(assets, file), 'latin1').includes('socket.io'),
  );
  expect([online, others]).toEqual([expect.stringMatching(/^online-/), []]);
  for (const chunk of ['OtherPages-', 'study-']) expect(kept.join()).toContain(chunk);
  expect([...asked, ...kept].join()).not.toContain('online-');
});

test('a new version is offered, and taking it keeps the game @desktop', async ({ page }, {
  outputDir,
}) => {
  await cp(DIST, outputDir, { recursive: true });
  const site = await serveSite(outputDir);
  try {
    const user = new User(page, site.url, false);
    await visitOnce(user);
    await user.open('#game=tictactoe&moves=b2');
    await appendFile(join(outputDir, 'sw.js'), '\n// another version');
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await Promise.all([page.waitForEvent('load'), user.press('Reload')]);
    await expect(user.moves).toHaveText(['b2']);
    await expect(user.button('Reload')).toHaveCount(0);
  } finally {
    await site.close();
  }
});

test('the manifest and its icons are found under the sub-path @desktop', async ({
  user,
  page,
  context,
}) => {
  await user.open();
  const devtools = await context.newCDPSession(page);
  const { errors, url, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data!);
  expect(manifest.display).toBe('standalone');
  expect(new URL(manifest.start_url, url).href).toBe(user.site);
  expect(manifest.icons).toHaveLength(4);
  for (const { src } of manifest.icons)
    await expect(await page.request.get(new URL(src, url).href)).toBeOK();
});

test('the policy keeps an inline script from running @desktop', async ({ page, site }) => {
  await page.goto(site.url);
  await expect(page.addScriptTag({ content: 'document.title = "ran"' })).rejects.toThrow(
    /Content Security Policy/,
  );
});

test.describe(() => {
  test.use({ serviceWorkers: 'block' });

  test('the first load is small, and the bots are not fetched until one has to move @desktop', async ({
    user,
    page,
  }) => {
    const scripts: string[] = [];
    page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
    await user.open();
    await user.press('Play Tic-tac-toe');
    await expect(user.status).toHaveText('Player 1 to move');
    expect(scripts.join()).not.toContain('search-worker');
    expect(gzippedKb(scripts)).toBeLessThanOrEqual(FIRST_LOAD_KB);
    await user.play('b2');
    await expect(user.moves).toHaveCount(2);
    expect(scripts.join()).toContain('search-worker');
  });
});
