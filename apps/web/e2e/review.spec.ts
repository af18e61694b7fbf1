import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures.js';

const LOST = 'tictactoe&moves=b2,a2,a3,c1,c3,b3,a1';
const WORKER = '**/search-worker-*.js';

test('a review that cannot load is retried, is kept, and becomes a file and one study @phone', async ({
  user,
  page,
}) => {
  await page.route(WORKER, (route) => route.abort());
  await user.open(`#game=${LOST}`);
  await user.press('Review');
  await expect(user.status).toContainText('No review');
  await page.unroute(WORKER);
  await user.press('Retry');
  await expect(user.status).toContainText('a2 is a blunder');

  await page.route(WORKER, (route) => route.abort());
  await page.reload();
  await expect(user.status).toContainText('a2 is a blunder');
  const download = page.waitForEvent('download');
  await user.press('Export');
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(/a2\?\?\s\{.*blunder/);

  for (let visit = 0; visit < 2; visit++) {
    await user.press('Study');
    await expect(page).toHaveURL(/#\/study\//);
    await page.goBack();
    await expect(user.status).toContainText('a2 is a blunder');
  }
  await user.open('#/studies');
  await expect(user.link(/Player 1 against Player 2/)).toHaveCount(1);
});

test('a replay shows comments as text, and no times @desktop', async ({ user, page }) => {
  await user.keep('tictactoe&moves=b2 {[%clk 0:01:00] <b>Bold</b> play} a2 a3 c1 c3 b3 a1');
  await user.open('#/history');
  await user.press(page.getByRole('link', { name: /^Replay/ }));
  await user.press(user.moves.first());
  await expect(page.getByRole('region', { name: 'Comment' })).toHaveText('<b>Bold</b> play');
});
