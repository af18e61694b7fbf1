import { AxeBuilder } from '@axe-core/playwright';
import { DESKTOP, PHONE } from './chromium.js';
import { expect, test, testOf } from './fixtures.js';
import { VIEWS } from './views.js';

const SCREENS = [
  { ...PHONE, colorScheme: 'dark' },
  { ...DESKTOP, colorScheme: 'light' },
] as const;

for (const [name, show] of Object.entries(VIEWS)) {
  testOf(name)(
    `${name}: axe finds nothing in either theme or size, and nothing is too wide @phone`,
    async ({ user, page }) => {
      await show(user);
      for (const { viewport, colorScheme } of SCREENS) {
        await page.setViewportSize(viewport);
        await page.emulateMedia({ colorScheme });
        await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
        // There are no frames, and this mode saves opening a page for each run.
        const axe = new AxeBuilder({ page })
          .setLegacyMode()
          .options({ resultTypes: ['violations'] });
        const { violations } = await axe.analyze();
        const found = violations.flatMap(({ id, nodes }) =>
          nodes.map(({ html }) => `${id}: ${html}`),
        );
        expect(found, colorScheme).toEqual([]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
          viewport.width,
        );
      }
    },
  );
}

test('each move, the turn, the forced board and the result reach a live region @desktop', async ({
  user,
  page,
}) => {
  const news = page.getByRole('main').locator('[aria-live=polite]:not(:empty)');
  await user.open('#game=ultimate&moves=42,24,41,14');
  await user.play('d6');
  await expect(news).toHaveText('Player 1 plays d6 and takes the centre board');
  await expect(user.status).toHaveText('Player 2 to move in the top-left board');
  await expect(user.target('e5')).toHaveAccessibleDescription(/centre board, won by Player 1/);

  await user.open('#game=tictactoe&moves=b2,a2,a3,c1,c3,b3');
  await user.play('a1');
  await expect(news).toHaveText(['Player 1 plays a1', /^Three in a row from/]);
  await expect(user.target('b2')).toHaveAccessibleName('b2, X, Player 1, winning line');
});

test('a mark draws itself in, unless motion is reduced @desktop', async ({ user, page }) => {
  await user.open('#game=tictactoe&moves=b2');
  const stroke = page.locator('.mark.fresh path').first();
  await expect(stroke).toHaveCSS('animation-name', 'none');
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await expect(stroke).toHaveCSS('animation-name', 'draw');
});
