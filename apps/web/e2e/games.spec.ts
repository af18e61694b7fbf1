import { expect, holdBots, test } from './fixtures.js';
import { OVER } from './user.js';

for (const game of ['Tic-tac-toe', 'Ultimate', 'Quarto', 'Gomoku']) {
  test(`${game} starts with one tap, is played to its end against a bot, and again`, async ({
    user,
    page,
  }) => {
    await user.open();
    await user.choose('Easy', page.getByRole('main'));
    await user.press(`Play ${game}`);
    await user.finishRound();
    await expect(user.status).toHaveText(OVER);
    await expect(
      page.getByRole('grid', { name: 'Board' }).getByRole('button').first(),
    ).toBeInViewport();

    await user.press('Play again');
    // The bot starts this round, by itself.
    await expect(user.moves).toHaveCount(1);
    await expect(user.status).toContainText('Player 1 to');
  });
}

test('a three-player match rotates its starter and keeps its score to the end', async ({
  user,
  page,
}) => {
  await user.open();
  await user.press('New game');
  await user.chooseMode(3);
  await expect(user.dialog.getByLabel('Wins to play to')).toHaveValue('5');
  await user.dialog.getByLabel('Wins to play to').fill('2');
  await user.dialog
    .getByLabel('In a row', { exact: false })
    .and(page.locator('select'))
    .selectOption('3');
  for (const [at, name] of ['Ada', 'Bo', 'Cy'].entries()) {
    await user.dialog.getByLabel(`Player ${at + 1}: name`).fill(name);
  }
  await user.press('Start');

  for (let round = 0; ; round++) {
    await user.finishRound();
    const starter = ['Ada', 'Bo', 'Cy'][round % 3];
    await expect(user.moves.first()).toHaveAccessibleName(new RegExp(`^Move 1: ${starter} plays`));
    if (await user.button('Rematch').isVisible()) break;
    await user.press('Next round');
  }
  const champion = (await user.status.textContent())!.replace(' wins', '');
  await expect(page.getByText(`${champion} wins the match`)).toBeVisible();
  await expect(user.scores.nth(['Ada', 'Bo', 'Cy'].indexOf(champion))).toHaveText('2');
});

test('a win is struck through, undo takes its point back, and redo gives it again @desktop', async ({
  user,
  page,
}) => {
  await user.open('#game=tictactoe&moves=b2,a2,a3,c1,c3,b3');
  await user.play('a1');
  await expect(user.status).toHaveText('Player 1 wins');
  await expect(page.locator('.strike')).toHaveCount(1);
  await expect(user.scores).toHaveText(['1', '0']);
  await user.press(user.target('b1'));
  await expect(user.target('b1')).toHaveAccessibleName('b1, empty');

  await user.press('Undo');
  await expect(user.scores).toHaveText(['0', '0']);
  await expect(user.target('a1')).toHaveAccessibleName('a1, empty');
  await user.press('Redo');
  await expect(user.scores).toHaveText(['1', '0']);
});

test('restart clears the board, resigning loses, and a dead game can be drawn @phone', async ({
  user,
}) => {
  await user.open('#game=tictactoe&moves=b2,a3,c3,a1,a2,c2,b1');
  await user.play('b3');
  await user.press('Agree draw');
  await expect(user.status).toHaveText('Draw');
  await user.press('Undo');
  await user.confirm('Restart');
  await expect(user.moves).toHaveCount(0);
  await user.confirm('Resign');
  await expect(user.status).toHaveText('Player 2 wins');
});

test('Ultimate lights the forced board, previews where a move sends, and says why not', async ({
  user,
  page,
}) => {
  await user.open('#game=ultimate&moves=f6');
  await expect(user.status).toHaveText('Player 2 to move in the top-right board');
  await expect(page.locator('.small.playable')).toHaveCount(1);
  await expect(user.target('g7')).toHaveAccessibleDescription(/sends to the bottom-left board/);
  await (user.touches ? user.press(user.target('g7')) : user.target('g7').hover());
  await expect(page.locator('.sent')).toHaveCount(1);

  await user.press(user.target('a1'));
  await expect(page.getByText('you must play in the top-right board')).toBeVisible();
  await expect(user.moves).toHaveText(['f6']);
});

test('Quarto tells placing from giving, refuses a false call, and shouts a true one @phone', async ({
  user,
  page,
}) => {
  await user.open('#game=quarto:call=manual&moves=TWCH,a3,SBQH,c1,TBQD,b3,SWCD,a2,TWQD,c3');
  await expect(user.status).toHaveText('Player 2 to give a piece');
  await user.press('Quarto!');
  await expect(page.getByText('there is no Quarto to call')).toBeVisible();
  await user.play('TBCH');
  await expect(page.getByText('Place this piece')).toBeVisible();
  await user.play('d3');
  await user.press('Quarto!');
  await expect(user.status).toHaveText('Player 1 wins');
  await expect(page.getByText('All four are tall')).toBeVisible();
});

test('bots can be watched, paused, stepped and hurried @phone', async ({ user }) => {
  await user.open();
  await user.start('Ultimate', 'Easy', 'Easy');
  await user.press('Pause');
  const played = await user.moves.count();
  await user.press('Step');
  await expect(user.moves).toHaveCount(played + 1);
  await user.press('Faster');
  await user.press('Faster');
  await expect(user.moves).toHaveCount(played + 1);
  await user.press('Resume');
  await expect(user.status).toHaveText(OVER);
});

test('a match of draws ends after ten @desktop', async ({ user, page }) => {
  await user.open();
  await user.setUp('Tic-tac-toe', 'Hard', 'Hard');
  await user.dialog.getByLabel('Wins to play to').fill('1');
  await user.press('Start');
  await user.press('Faster');
  await user.press('Faster');
  await expect(page.getByText('The match is tied after 10 draws in a row')).toBeVisible();
});

test('the move list is clicked and arrowed through, and play goes on from a move @desktop', async ({
  user,
  page,
}) => {
  await user.open('#game=tictactoe&moves=b2,a2,a3');
  await user.press(user.moves.first());
  await expect(user.target('a2')).toHaveAccessibleName('a2, empty');
  await page.keyboard.press('ArrowRight');
  await expect(user.target('a2')).toHaveAccessibleName(/^a2, O/);
  await user.press(user.target('c3'));
  await expect(user.moves).toHaveCount(3);
  await user.confirm('Play on');
  await user.play('c3');
  await expect(user.moves).toHaveText(['b2', 'a2', 'c3']);
});

for (const [lesson, wrong, answers] of [
  ['Ultimate', 'a1', ['f6', 'b2', 'd6', 'a1', 'i6']],
  ['Quarto', 'SWCH', ['TBQD', 'a1', 'd3', 'SBCH']],
] as const) {
  test(`the ${lesson} lesson is played through to a first game @phone`, async ({ user, page }) => {
    await user.open();
    await user.press(page.getByRole('link', { name: `Learn ${lesson}` }));
    await user.attempt(wrong);
    await expect(user.status.locator('.problem')).not.toBeEmpty();
    for (const answer of answers) {
      await user.attempt(answer);
      await expect(user.status).toHaveClass(/passed/);
      await user.press(/^(Next|Play a game)$/);
    }
    await expect(user.status).toContainText('Player 1 to');
  });
}

test('a round that was given up offers no call, piece or board @phone', async ({ user, page }) => {
  const resigned = '[Result "2"] [Termination "resignation"]';
  await user.open();
  await user.drop(`[Game "quarto:call=manual"] ${resigned} TWCH a3`);
  await expect(page.getByText('The round is over')).toBeVisible();
  await expect(user.button('Quarto!')).toHaveCount(0);
  await expect(page.locator('.playable, .tray.open')).toHaveCount(0);

  await user.drop(`[Game "ultimate"] ${resigned} f6 h8`);
  await expect(user.moves).toHaveText(['f6', 'h8']);
  await expect(page.locator('.playable, .forced')).toHaveCount(0);
});

test('only the end of a match names its winner and the final score @phone', async ({
  user,
  page,
}) => {
  await user.open();
  await user.drop('[Game "tictactoe"] [Wins "2"] b2 a2 a3 c1 c3 b3 a1');
  await expect(user.status).toHaveText('Player 1 wins');
  await expect(page.getByText('Final score')).toHaveCount(0);
  await user.press('Next round');
  await user.play('a1', 'b2', 'a2', 'a3', 'c3', 'c1');
  await expect(page.getByText('Final score')).toHaveText(
    'Player 1 wins the match Final score · Player 1: 2, Player 2: 0',
  );
});

test('paused bots say so, and stay paused through a change of level and a reload @desktop', async ({
  user,
  page,
}) => {
  await user.open();
  await user.start('Gomoku', 'Easy', 'Easy');
  await user.press('Pause');
  await expect(user.status).toContainText('Paused');
  await user.press('Slower');
  await expect(page.getByText('Slow speed')).toBeVisible();
  await user.press(user.button(/^Change who plays/).first());
  await user.choose('Hard', user.dialog.getByRole('group').first());
  await user.press('Change');
  await expect(user.dialog).toBeHidden();
  await page.reload();
  await expect(user.status).toContainText('Paused');
  await expect(page.getByRole('list', { name: 'Players' })).toContainText('Hard');
});

test('a change of players that comes after the end says why it is refused @desktop', async ({
  user,
  page,
}) => {
  const release = await holdBots(user);
  await user.open();
  await user.drop('[Game "tictactoe"] [Player1 "Hal"] [Bot1 "hard"] b2 a2 a3 c1 c3 b3');
  await user.press('Change who plays for Hal');
  await user.choose('Human', user.dialog.getByRole('group', { name: 'Hal' }));
  release();
  await expect(page.locator('.strike')).not.toHaveCount(0);
  await user.press('Change');
  await expect(user.dialog.getByRole('alert')).toContainText('the round is over');
});

test('Resign and Restart can be called off, and a button that is off says why @phone', async ({
  user,
  page,
}) => {
  await user.open('#game=tictactoe&moves=b2');
  for (const name of ['Resign', 'Restart']) await user.confirm(name, 'Cancel');
  await expect(user.status).toHaveText('Player 2 to move');
  await user.press('Redo', { force: true });
  await expect(page.getByText('There is nothing to redo.')).toBeVisible();
});

test('the Ultimate of the home page is the one that the lesson teaches, and says so @desktop', async ({
  user,
  page,
}) => {
  await user.open();
  await user.press('Play Ultimate');
  await expect(page).toHaveURL(/won=closed/);
  await expect(page.getByText('A won board closes')).toBeVisible();
});
