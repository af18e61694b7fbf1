import { expect, test, testOf } from './fixtures.js';
import { findLayoutProblems } from './measure.js';
import type { User } from './user.js';
import { openNamed, VIEWS } from './views.js';

const SIZES = [
  [320, 480],
  [375, 553],
  [420, 460],
  [480, 320],
  [568, 320],
  [640, 360],
  [1280, 800],
] as const;

/** Calls `visit` on each size of screen, with the usual text and then with text twice as large. */
async function onEveryScreen(
  user: User,
  visit: (screen: { name: string; width: number; isLarge: boolean }) => Promise<void>,
) {
  for (const fontSize of ['', '200%']) {
    await user.page.evaluate((size) => (document.documentElement.style.fontSize = size), fontSize);
    for (const [width, height] of SIZES) {
      await user.page.setViewportSize({ width, height });
      await user.page.evaluate(() => document.fonts.ready.then(() => scrollTo(0, 0)));
      await user.nextFrame();
      await visit({ name: `${width}x${height} ${fontSize}`, width, isLarge: fontSize !== '' });
    }
  }
}

for (const [view, show] of Object.entries(VIEWS)) {
  testOf(view)(
    `${view}: all of it can be read and pressed on every screen @phone`,
    async ({ user, page }) => {
      await show(user);
      const problems: string[] = [];
      await onEveryScreen(user, async ({ name, width, isLarge }) => {
        const found = await page.evaluate(findLayoutProblems, width);
        const turn = page.locator('.status:not(.final) > [role=status], .verdict strong');
        if (!isLarge && (await turn.count()) > 0) {
          const { y, height } = (await turn.boundingBox())!;
          if (y + height > page.viewportSize()!.height) found.push('the turn needs scrolling to');
        }
        problems.push(...found.map((problem) => `${name}: ${problem}`));
      });
      expect(problems).toEqual([]);
    },
  );
}

for (const [game, moves, taken] of [
  ['tictactoe', 'b2 a2 a3 c1 c3 b3 a1', 'b2'],
  ['quarto:call=manual', 'TWCH a3 TBQD b3 TWQD c3 TBCH d3 quarto', 'a3'],
] as const) {
  test(`${game}: the board stays in place through a refusal, a hint and the result @desktop`, async ({
    user,
    page,
  }) => {
    async function places() {
      const boxes = {};
      await onEveryScreen(user, async ({ name }) => {
        boxes[name] = await user.target(taken).boundingBox();
      });
      return boxes;
    }
    await openNamed(user, game, moves, '[Wins "1"]');
    const atTheEnd = await places();
    await user.press('Undo');
    await user.press(user.target(taken));
    await expect(page.locator('.refusal')).toBeVisible();
    expect(await places()).toEqual(atTheEnd);
    await user.press('Hint');
    await expect(page.locator('.advice')).toBeVisible();
    expect(await places()).toEqual(atTheEnd);
  });
}

test('the board stays in place when a match has its first draw @desktop', async ({
  user,
  page,
}) => {
  const places = async () => {
    const tops: number[] = [];
    // The heading wraps at some width, wherever that is.
    for (let width = 320; width <= 480; width += 20) {
      await page.setViewportSize({ width, height: 900 });
      tops.push((await page.locator('.board').first().boundingBox())!.y);
    }
    return tops;
  };
  await user.open();
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await user.drop('[Game "tictactoe"] [Wins "3"] b2 a1 a2 c2 b1 b3 c1 a3');
  await user.status.waitFor();
  const before = await places();
  await user.play('c3');
  await expect(page.getByText('Draws: 1')).toBeVisible();
  expect(await places()).toEqual(before);
});

test('a warning covers nothing on any screen @phone', async ({ user, page }) => {
  await user.blockStorage();
  await user.open('#game=tictactoe&moves=b2');
  await onEveryScreen(user, async ({ name }) => {
    const warning = (await page.locator('.lasting').boundingBox())!;
    const main = (await page.getByRole('main').boundingBox())!;
    expect(warning.height, name).toBeGreaterThan(0);
    expect(warning.y + warning.height, name).toBeLessThanOrEqual(main.y + 0.5);
  });
});

test('a small Quarto piece is given only by a second tap @phone', async ({ user, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await user.open('#game=quarto');
  await user.press(user.target('TBQD'));
  await expect(page.getByText('tall · black · square · solid')).toBeVisible();
  await expect(user.moves).toHaveCount(0);
  await user.press(user.target('TBQD'));
  await expect(user.moves).toHaveText(['TBQD']);
});

test('a review lists several rows of moves on a laptop @desktop', async ({ user, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await VIEWS['coach: Quarto review'](user);
  const list = await page.getByRole('region', { name: 'Moves' }).locator('.list').boundingBox();
  expect(list!.height).toBeGreaterThan(3 * (await user.moves.first().boundingBox())!.height);
});
