import { expect, test } from './fixtures.js';
import type { User } from './user.js';

const START = new Date('2030-01-01T12:00Z');

/** Starts tic-tac-toe with a custom clock, in a page whose time passes only when a test says so. */
async function startTimed(user: User, clock: string, opponent = 'Human'): Promise<void> {
  await user.page.clock.install({ time: START });
  await user.open();
  await user.page.clock.pauseAt(START.getTime() + 3_600_000);
  await user.setUp('Tic-tac-toe', 'Human', opponent);
  await user.choose('Custom');
  await user.dialog.getByLabel('Custom clock').fill(clock);
  await user.press('Start');
}

test('a clock starts once both have moved, adds its increment, and loses the game at zero', async ({
  user,
  page,
}) => {
  await startTimed(user, '20s+2');
  await user.play('b2');
  await page.clock.runFor(5000);
  await user.play('a2');
  await expect(user.clocks).toHaveText(['0:20', '0:20']);
  await expect(user.clocks.first()).toHaveAccessibleName("Player 1's clock, running");
  const places = () =>
    Promise.all(
      [user.target('b2'), user.clocks.last().locator('..')].map((each) => each.boundingBox()),
    );
  const before = await places();

  await page.clock.runFor(4500);
  await expect(user.clocks).toHaveText(['0:15', '0:20']);
  await user.play('a3');
  await page.clock.runFor(10_550);
  await expect(user.clocks).toHaveText(['0:17', '0:09.4']);
  const spoken = page.getByRole('list', { name: 'Players' }).locator('[aria-live]');
  await expect(spoken).toHaveText(['', 'Player 2 is short of time']);
  expect(await places()).toEqual(before);

  await page.clock.runFor(9450);
  await expect(user.status).toHaveText('Player 1 wins');
  await expect(user.news).toHaveText('Player 2 ran out of time.');
  await expect(user.clocks).toHaveText(['0:17', '0:00.0']);
  await user.open('#/history');
  await expect(page.getByText('Clock 20s+2')).toBeVisible();
  await user.press(page.getByRole('link', { name: 'Replay' }));
  await expect(user.clocks).toHaveText(['0:17', '0:00.0']);
  await user.press('Previous move');
  await expect(user.clocks).toHaveText(['0:20', '0:20']);
});

test('a reload keeps the time, and it stands still while the game is off the screen @desktop', async ({
  user,
  page,
}) => {
  const hide = (isHidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, isHidden);
  await startTimed(user, '1+0');
  await user.play('b2', 'a2');
  await page.clock.runFor(10_500);
  await page.reload();
  await expect(user.clocks).toHaveText(['0:49', '1:00']);

  await user.press(page.getByRole('link', { name: 'About' }));
  await page.getByText('About inarow').waitFor();
  await page.clock.fastForward('05:00');
  await page.goBack();
  await expect(user.clocks).toHaveText(['0:49', '1:00']);
  await user.press('Analysis');
  await expect(user.clocks).toHaveCount(0);
  await page.clock.fastForward('05:00');
  await page.goBack();
  await expect(user.clocks).toHaveText(['0:49', '1:00']);
  await hide(true);
  await page.clock.fastForward('05:00');
  await hide(false);
  await page.clock.runFor(2000);
  await expect(user.clocks).toHaveText(['0:47', '1:00']);
});

test('the form refuses a bad clock, and a bot plays on a usual one, which is remembered @phone', async ({
  user,
}) => {
  await user.open();
  await user.setUp('Tic-tac-toe', 'Human', 'Hard');
  await user.choose('Custom');
  await user.dialog.getByLabel('Custom clock').fill('soon');
  await user.press('Start');
  await expect(user.dialog.getByLabel('Custom clock')).toHaveAccessibleDescription(
    /is not a clock/,
  );
  await user.choose('15+10');
  await user.press('Start');
  await user.play('b2');
  await expect(user.clocks.first()).toHaveAccessibleName(/running/);
  await user.page.reload();
  await user.press('New game');
  await user.chooseMode(1);
  await expect(user.dialog.getByRole('radio', { name: '15+10' })).toBeChecked();
});
