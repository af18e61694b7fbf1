import type { Page } from '@playwright/test';
import { expect, holdBots, test } from './fixtures.js';

const focusedName = (page: Page) =>
  page.evaluate(() => {
    const { ariaLabel, textContent } = document.activeElement!;
    return (ariaLabel ?? textContent).trim();
  });

async function tabTo(page: Page, name: RegExp) {
  for (let presses = 0; !name.test(await focusedName(page)); presses++) {
    expect(presses, `tabs to reach ${name}`).toBeLessThan(30);
    await page.keyboard.press('Tab');
  }
}

async function type(page: Page, keys: string) {
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

test('a game is set up, won and started again by keyboard alone', async ({ user, page }) => {
  await user.open();
  await tabTo(page, /^New game$/);
  await type(page, 'Enter');
  await user.dialog.waitFor();
  await tabTo(page, /^Player 1: name$/);
  await page.keyboard.type('Ada');
  await tabTo(page, /^Player 2: name$/);
  await type(page, 'Tab ArrowLeft ArrowLeft');
  await tabTo(page, /^Start$/);
  await type(page, 'Enter');

  await tabTo(page, /^b2, empty$/);
  await type(page, 'Enter ArrowLeft Space ArrowUp Enter End PageDown Enter');
  await type(page, 'PageUp Enter ArrowLeft Enter Home PageDown Enter');
  await expect(user.moves).toHaveText(['b2', 'a2', 'a3', 'c1', 'c3', 'b3', 'a1']);
  await expect(user.status).toHaveText('Ada wins');

  await type(page, 'Control+z');
  await expect(user.status).toHaveText('Ada to move');
  await type(page, 'Control+y');
  await tabTo(page, /^Play again$/);
  await type(page, 'Enter');
  await expect(user.status).toHaveText('Player 2 to move');
  expect(await focusedName(page)).toMatch(/, empty$/);
});

test('the keyboard follows play to the forced board, and between tray and board @desktop', async ({
  user,
  page,
}) => {
  await user.open('#game=ultimate');
  await tabTo(page, /^e5,/);
  await type(page, 'ArrowUp ArrowRight Enter');
  await expect(user.target('h8')).toBeFocused();

  await user.open('#game=quarto');
  await tabTo(page, /^SWCH,/);
  await type(page, 'Enter');
  await expect(user.target('b3')).toBeFocused();
  await type(page, 'ArrowRight Enter');
  await expect(user.target('SWCD')).toBeFocused();
});

test('a held key does not go on to play for the next person @desktop', async ({ user, page }) => {
  await user.open('#game=ultimate&moves=f6');
  await tabTo(page, /^h8,/);
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(user.moves).toHaveText(['f6', 'h8']);
});

test('a double click plays once, and not on a board that it brought up @desktop', async ({
  user,
  page,
}) => {
  await user.open();
  await user.choose('A friend', page.getByRole('main'));
  await user.doublePress(page.locator('.games li').nth(1));
  await expect(user.status).toContainText('Player 1 to move');
  await expect(user.moves).toHaveCount(0);
  await user.doublePress(user.target('e5'));
  await expect(user.moves).toHaveText(['e5']);
});

test('on a dense board a touch previews, and a second on the same square plays @phone', async ({
  user,
  page,
}) => {
  await user.open('#game=gomoku');
  await user.press(user.target('h8'));
  await expect(page.locator('.preview .stone')).toBeVisible();
  await user.press(user.target('h9'));
  await expect(user.moves).toHaveCount(0);
  await user.press(user.target('h9'));
  await expect(user.moves).toHaveText(['h9']);

  await user.open('#game=tictactoe');
  await user.press(user.target('b2'));
  await expect(user.moves).toHaveText(['b2']);
});

test('while a bot thinks the page answers, and a reply to an undone move is dropped @desktop', async ({
  user,
  page,
}) => {
  const release = await holdBots(user);
  await user.open();
  await user.start('Tic-tac-toe', 'Human', 'Hard');
  await user.play('a1');
  await user.press(user.target('c3'));
  await expect(page.getByText(/^it is \w+'s turn$/)).toBeVisible();
  await user.press('Undo');
  await user.play('b2');
  release();
  // The only reply to a1 that holds is b2, and the only ones to b2 are the corners.
  await expect(user.moves).toHaveText(['b2', /^[ac][13]$/]);
  await user.press('Undo');
  await expect(user.moves).toHaveCount(0);
});

test('a bot that cannot be loaded says so, and can be tried again @desktop', async ({
  user,
  page,
}) => {
  await page.route('**/search-worker-*.js', (route) => route.abort(), { times: 1 });
  await user.open();
  await user.start('Tic-tac-toe', 'Easy', 'Human');
  await expect(page.getByText('the bots could not be loaded')).toBeVisible();
  await user.press('Try again');
  await expect(user.moves).toHaveCount(1);
});
