import { expect, holdBots, test } from './fixtures.js';

test('after a reload while a bot thinks, the game is back and the bot moves', async ({
  user,
  page,
}) => {
  const release = await holdBots(user);
  await user.open();
  await user.start('Ultimate', 'Human', 'Medium');
  await user.play('e5');
  await page.reload();
  await expect(user.moves).toHaveText(['e5']);
  release();
  await expect(user.moves).toHaveText(['e5', /^[d-f][4-6]$/]);
});

test('a move that lands while a reload is under way is kept, with its players @desktop', async ({
  user,
  page,
}) => {
  await user.open();
  await user.drop('[Game "tictactoe"] [Player1 "Ada"] [Player2 "Bo"] b2');
  await expect(user.status).toHaveText('Bo to move');
  // The old page lives on until the new one arrives, which is held back until the address has changed.
  const rewritten = page.waitForEvent('console', (message) => message.text() === 'rewritten');
  await page.route(user.site, (route) => rewritten.then(() => route.continue()));
  const reloaded = page.waitForEvent('load');
  await page.evaluate(() => {
    navigation.addEventListener('currententrychange', () => console.log('rewritten'));
    location.reload();
    setTimeout(() => document.querySelector<HTMLElement>('[data-move=a1]')!.click());
  });
  await reloaded;
  await expect(user.status).toHaveText('Ada to move');
  await expect(user.moves).toHaveText(['b2', 'a1']);
});

test('Back and Forward go between pages and games, and Home offers the unfinished one @desktop', async ({
  user,
  page,
}) => {
  await user.open();
  await user.start('Tic-tac-toe', 'Human', 'Human');
  await user.play('b2', 'a1');
  await user.press(page.getByRole('link', { name: 'Help' }));
  await expect(page).toHaveTitle('Help · inarow');
  await page.goBack();
  await user.play('c3');
  await user.start('Quarto');
  await page.goBack();
  await expect(user.moves).toHaveText(['b2', 'a1', 'c3']);
  await page.goBack();
  await expect(user.button('Continue')).toBeInViewport();
  await page.goForward();
  await expect(user.moves).toHaveText(['b2', 'a1', 'c3']);
  await expect(page).toHaveURL(/moves=b2,a1,c3$/);
});

test('History counts results by level, replays, plays on, and can take back a deletion @phone', async ({
  user,
  page,
}) => {
  await user.open();
  await user.start('Tic-tac-toe', 'Human', 'Hard');
  await user.play('b2');
  await expect(user.moves).toHaveCount(2);
  await user.confirm('Resign');
  await user.press(page.getByRole('link', { name: 'History' }));
  await expect(page.getByRole('row', { name: /^Hard/ }).getByRole('cell')).toHaveText([
    '0',
    '0',
    '1',
  ]);

  await user.confirm('Delete Tic-tac-toe', 'Delete');
  await expect(page.getByText('Play the first one')).toBeVisible();
  await user.press('Undo');
  await user.press(page.getByRole('link', { name: 'Replay Tic-tac-toe' }));
  await page.reload();
  await expect(page.getByText('Player 1 resigned')).toBeVisible();
  await user.press('Previous move');
  await user.press('Play on from here');
  await expect(user.status).toHaveText('Player 1 to move');
  await expect(user.moves).toHaveCount(2);
});

test('blocked storage gives one warning, and play goes on @desktop', async ({ user, page }) => {
  await user.blockStorage();
  await user.open();
  await expect(page.getByRole('alert')).toContainText('this browser blocks storage');
  await user.press('Dismiss');
  await user.start('Tic-tac-toe', 'Human', 'Hard');
  await user.play('b2');
  await expect(page).toHaveURL(/moves=b2,\w\d$/);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.reload();
  await expect(user.moves).toHaveCount(2);
  await expect(page.getByRole('list', { name: 'Players' })).toContainText('Hard');
  await user.open('#/history');
  await expect(page.getByRole('main')).toContainText('cannot be saved');
  await expect(page.getByRole('main')).not.toContainText('will be kept');
});

for (const room of [0, 400]) {
  test(`with ${room} characters of localStorage free, every move is kept @desktop`, async ({
    user,
    page,
  }) => {
    await user.open();
    await page.evaluate((room) => {
      let filler = '';
      for (let step = 2 ** 23; step >= 1; step /= 2) {
        try {
          localStorage.setItem('other', filler + 'x'.repeat(step));
          filler += 'x'.repeat(step);
        } catch {
          // That was too much, so the next step is smaller.
        }
      }
      localStorage.setItem('other', filler.slice(room));
    }, room);
    await user.open('#game=gomoku');
    const moves = [1, 4, 7].flatMap((row) => [...'abcdefg'].map((column) => column + row));
    await user.play(...moves);
    await page.goto('about:blank');
    await user.open();
    await user.press('Continue');
    await expect(user.moves).toHaveText(moves);
  });
}

test('a damaged save is set aside, and the app starts @desktop', async ({ user, page }) => {
  await user.keep('tictactoe&moves=b2');
  await user.open('#/');
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.endsWith('.inarow'))!;
    localStorage.setItem(key, '[Game "tictactoe"] b2 b2');
  });
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('b2 is taken');
  expect(await page.evaluate(() => Object.values(localStorage))).toContain(
    '[Game "tictactoe"] b2 b2',
  );
  await user.press('Play Quarto');
  await expect(user.status).toHaveText('Player 1 to give a piece');
});

test('odd names survive a reload and stay text @phone', async ({ user, page }) => {
  const names = ['<img src=x onerror=alert(1)>', 'سارة "[\\]" 🐙'];
  await user.open();
  await user.setUp('Tic-tac-toe', 'Human', 'Human');
  await user.dialog.getByLabel('Player 1: name').fill(names[0]!);
  await user.dialog.getByLabel('Player 2: name').fill(names[1]!);
  await user.dialog.getByLabel('Player 1: marker').fill('<');
  await user.press('Start');
  await user.play('b2');
  await page.reload();
  await expect(page.locator('bdi')).toHaveText(names);
  await expect(user.target('b2')).toHaveAccessibleName(`b2, <, ${names[0]}, last move`);
  await expect(page.getByRole('main').locator('img')).toHaveCount(0);
  await expect(user.button('Share')).toBeInViewport({ ratio: 1 });
});

test('a chosen theme outlasts a reload @desktop', async ({ user, page }) => {
  await user.open();
  await user.press('Dark theme');
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});
