import { expect, onlineTest, test } from './fixtures.js';

test('swap2 is guided, and whoever takes Black has its forbidden points @desktop', async ({
  user,
}) => {
  await user.open();
  await user.setUp('Gomoku', 'Human', 'Human');
  await user.dialog.getByLabel('Variant').selectOption('Renju');
  await user.choose('Swap2');
  await user.press('Start');
  await expect(user.news).toContainText('Stone 1 of 3');
  await user.play('f8', 'g7', 'g8');
  await user.doublePress('Two more');
  await expect(user.status).toHaveText('Player 2 to place a white stone');
  await user.play('f9', 'h7');
  await expect(user.button('Two more')).toHaveCount(0);
  await user.press('Take White');
  await user.play('i6', 'h6', 'j9');
  await expect(user.status).toHaveText('Player 2 to move as Black');
  await expect(user.target('f8')).toHaveAccessibleName('f8, Black, Player 2');
  await expect(user.target('h8')).toHaveAccessibleName(/forbidden for Black: double three/);
  await user.press(user.target('h8'));
  await expect(user.news).toContainText('a double three, f8-g8-h8 and h8-h7-h6');
  await expect(user.moves).toHaveCount(10);
});

test('the choice of a colour leaves the toolbar in view @phone', async ({ user }) => {
  await user.open('#game=gomoku:opening=swap2&moves=h8,h9,i8');
  for (const name of ['Take Black', 'Hint', 'Share']) {
    await expect(user.button(name)).toBeInViewport({ ratio: 1 });
  }
});

test('the first step of the renju lesson is passed on the forbidden point @desktop', async ({
  user,
  page,
}) => {
  await user.open();
  await user.press(user.link('Learn Renju'));
  await user.attempt('a1');
  await expect(page.getByText('That is allowed')).toBeVisible();
  await user.attempt('h8');
  await expect(page.getByText('h8 is a double three')).toBeVisible();
});

onlineTest(
  'online, the seat that takes Black wins with its stones @phone',
  async ({ user: ada, visitor }) => {
    const link = await ada.invite('Ada', async () => {
      await ada.choose('Gomoku');
      await ada.dialog.getByLabel('Variant').selectOption('Standard Swap2');
    });
    const bob = await visitor();
    await bob.join(link, 'Bob');
    await expect(ada.status).toHaveText('Ada to place a black stone');
    await ada.play('h8', 'h9', 'i8');
    await expect(bob.button('Take Black')).toBeVisible();
    await expect(ada.button('Take Black')).toHaveCount(0);
    await bob.press('Take Black');
    for (const [at, move] of ['a1', 'j8', 'a2', 'k8', 'a4', 'l8'].entries()) {
      const player = at % 2 === 0 ? ada : bob;
      await expect(player.moves).toHaveCount(4 + at);
      await player.play(move);
    }
    await expect(ada.status).toHaveText('Bob wins');
    await expect(ada.scores).toHaveText(['0', '1']);
  },
);
