import { expect, onlineTest, test } from './fixtures.js';

test('a link with a diagram is played, reloaded and played again from there @desktop', async ({
  user,
  page,
}) => {
  await user.open('#game=tictactoe&board=xx./oo./x..,turn=2');
  await expect(user.status).toHaveText('Player 2 to move');
  await user.play('b1');
  await page.reload();
  await user.play('c3');
  await expect(user.status).toHaveText('Player 1 wins');
  await user.press('Play again');
  await expect(user.status).toHaveText('Player 1 to move');
  await expect(page).toHaveURL(/board=xx\.\/oo\.\/x\.\.[^&]*$/);
  await user.open('#/history');
  await expect(page.getByText('Played with a set-up position')).toBeVisible();
});

onlineTest(
  'a friend is invited from the editor, and gets its position @desktop',
  async ({ user, page, visitor }) => {
    await user.open('#/editor/game=tictactoe&board=xx./oo./x..,turn=2');
    await user.press('Invite a friend');
    await user.dialog.getByLabel('Your name').fill('Ada');
    await user.press('Create link');
    const bob = await visitor();
    await bob.join(await page.getByLabel('Link to this match').inputValue(), 'Bob');
    await expect(user.status).toContainText('Ada to move');
    await user.play('c2');
    await expect(bob.status).toHaveText('Ada wins');
  },
);
