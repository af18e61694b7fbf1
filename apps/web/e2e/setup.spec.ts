import { expect, test } from './fixtures.js';

test('Cancel and Escape leave the running game untouched @phone', async ({ user, page }) => {
  await user.open('#game=tictactoe&moves=b2,a2');
  await user.setUp('Quarto', 'Max');
  await user.press('Cancel');
  await user.press('New game');
  await user.dialog.waitFor();
  await page.keyboard.press('Escape');
  await expect(user.dialog).toBeHidden();
  await user.play('c3');
  await expect(user.moves).toHaveText(['b2', 'a2', 'c3']);
});

test('a bad name, marker or bot is refused with its reason @phone', async ({ user }) => {
  await user.open();
  await user.setUp('Quarto', 'Human', 'More');
  await user.dialog.getByLabel('Player 1: name').fill('123');
  await user.dialog.getByLabel('Player 2: marker').fill('ab');
  await user.dialog.getByLabel('Player 2: bot').selectOption('heuristic');
  await user.dialog.getByLabel('Wins to play to').fill('0');
  await user.press('Start');
  for (const reason of ['one letter', 'one character', 'only', '1 to 999 wins']) {
    await expect(user.dialog.locator('.problem', { hasText: reason })).toBeVisible();
  }
  await expect(user.dialog.getByLabel('Player 1: name')).toBeFocused();
});

test('rules, the starter and five open squares reach the game, and are remembered @phone', async ({
  user,
  page,
}) => {
  await user.open();
  await user.setUp('Quarto', 'Human', 'Human');
  await user.choose('A line or a block');
  await user.choose('Five open squares');
  await user.dialog.getByLabel('Who starts').selectOption('Player 2');
  await user.press('Start');
  await expect(user.button(/^[a-d][1-4], empty$/)).toHaveCount(5);
  await expect(user.moves.first()).toHaveAccessibleName(/^Move 1: Player 2/);
  await expect(page).toHaveURL(/blocks=on/);

  await page.reload();
  await user.press('New game');
  await expect(user.dialog.getByRole('radio', { name: 'Five open squares' })).toBeChecked();
});

test('the largest board seats four, each with a marker of their own @phone', async ({
  user,
  page,
}) => {
  await user.open();
  await user.setUp('Gomoku');
  for (const [field, value] of Object.entries({ Width: '20', Height: '20', Players: '4' })) {
    await user.dialog.getByRole('combobox', { name: field }).selectOption(value);
  }
  await user.seat('Human', 'Human', 'Human', 'Human');
  await user.dialog.getByLabel('Player 2: marker').fill('🐙');
  await user.press('Start');
  await user.play('a1', 't20', 'a20', 't1');
  for (const [square, marker] of Object.entries({ a1: 'X', t20: '🐙', a20: 'O', t1: 'V' })) {
    await expect(user.target(square)).toHaveAccessibleName(new RegExp(`^${square}, ${marker},`));
    await expect(user.target(square)).toBeInViewport({ ratio: 1 });
  }
  await expect(page.locator('.stone.marked')).toHaveCount(8);
});

test('a seat can be handed to a bot in mid-game @phone', async ({ user }) => {
  await user.open('#game=tictactoe&moves=b2');
  await user.press('Change who plays for Player 2');
  await user.seat('Human', 'Hard');
  await user.press('Change');
  await expect(user.moves).toHaveText(['b2', /^[ac][13]$/]);
});

test('wins that are no number are refused, and stay as they were typed @phone', async ({
  user,
}) => {
  await user.open();
  await user.press('New game');
  const wins = user.dialog.getByLabel('Wins to play to');
  await wins.pressSequentially('3-');
  await user.press('Start');
  await expect(user.dialog.getByText('"3-" is not a number of wins.')).toBeVisible();
  await expect(wins).toHaveValue('3-');
});
