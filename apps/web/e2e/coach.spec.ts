import { expect, holdBots, test } from './fixtures.js';
import type { User } from './user.js';
import { LOST } from './views.js';

/** The moves whose badge shows this sign. */
const signed = ({ page }: User, sign: string) =>
  page.locator(`[role=gridcell]:has([data-sign="${sign}"]) [data-move]`);

const hinted = async (user: User) => (await signed(user, '★').getAttribute('data-move'))!;

/** Solves the puzzle on the board by taking both hints for each move. */
async function solveByHints(user: User) {
  const solved = user.page.locator('[role=status].passed');
  const hint = user.button('Hint').and(user.page.locator('[aria-disabled=false]'));
  for (;;) {
    await solved.or(hint).waitFor();
    if (await solved.isVisible()) return;
    await user.press(hint);
    await user.press('Show the move');
    await user.attempt(await hinted(user));
  }
}

test('a game is lost and reviewed, its mistake is put right, and a puzzle is solved @phone', async ({
  user,
  page,
}) => {
  await user.open();
  await user.start('Tic-tac-toe', 'Human', 'Human');
  await user.play('b2', 'a2');
  // From here X wins by force, however the bot and the person go on.
  await user.press('Change who plays for Player 1');
  await user.seat('Hard');
  await user.press('Change');
  await user.finishRound();
  await expect(user.status).toHaveText('Player 1 wins');

  await user.press('Review');
  await expect(user.status).toContainText(/a2 is a blunder/);
  await expect(signed(user, '??')).toHaveAttribute('data-move', 'a2');
  await expect(user.moves.nth(1)).toHaveAccessibleName(/a2, blunder$/);
  expect(await hinted(user)).toMatch(/^[ac][13]$/);

  await user.press('Refutation');
  const line = page.getByRole('region', { name: 'The refutation' }).locator('[data-at]');
  await user.press(line.last());
  await expect(page.locator('.strike')).not.toHaveCount(0);

  await user.press('Try again');
  await expect(user.target('a2')).toHaveAccessibleName('a2, empty');
  await user.attempt('b1');
  await expect(line.first()).toHaveText('b1');
  await user.press('Retry');
  await user.attempt('c3');
  await expect(user.status).toHaveClass(/passed/);
  await user.press('Review');
  await expect(page.getByRole('slider')).toBeVisible();

  await user.press(page.getByRole('link', { name: 'Puzzles' }));
  await user.press(page.getByRole('link', { name: 'Your mistakes' }));
  await expect(user.status).toContainText('a2');
  await user.attempt('a1');
  await expect(user.status).toHaveClass(/passed/);

  await user.press('Puzzles');
  await user.press(page.getByRole('link', { name: 'Forks' }).first());
  await solveByHints(user);
  await expect(page.locator('.strike')).not.toHaveCount(0);
});

test('a review shows its progress, and its graph steps through the game @desktop', async ({
  user,
  page,
}) => {
  const release = await holdBots(user);
  await user.open(`#game=${LOST}`);
  await user.press('Review');
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', '0');
  release();
  const graph = page.getByRole('slider');
  await expect(graph).toHaveAttribute('aria-valuetext', 'After move 2: Player 1 100%, Player 2 0%');
  await graph.press('ArrowLeft');
  await expect(graph).toHaveAttribute('aria-valuetext', 'After move 1: Player 1 50%, Player 2 50%');
  await expect(user.target('a2')).toHaveAccessibleName('a2, empty');
  await user.press('Next mistake');
  await user.press('Analysis');
  await expect(page.getByText(/^X wins in \d$/)).toBeVisible();
  await user.press('Done');
  await page.goBack();
  await expect(user.status).toHaveText('Player 1 wins');
});

test('a game of three is reviewed from the history @desktop', async ({ user, page }) => {
  await user.keep('mnk:size=4,k=3,players=3&moves=a1,d4,a4,b1,d3,b4,c1');
  await user.open('#/history');
  await user.press(page.getByRole('link', { name: /^Review/ }));
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /Player 3 \d+%$/);
  const players = page.getByRole('list', { name: 'Accuracy and key moments' });
  await expect(players.getByRole('listitem')).toHaveText(Array(3).fill(/Accuracy \d+%/));
});

test('a hint gives the idea before the move, threats are marked, and the history says so @desktop', async ({
  user,
  page,
}) => {
  await user.open('#game=tictactoe&moves=b2,a1,b3');
  await expect(page.locator('[data-sign]')).toHaveCount(0);
  await user.press('Hint');
  await expect(user.button('Show the move')).toBeVisible();
  await expect(page.locator('.advice')).not.toContainText('b1');
  await user.press('Show the move');
  expect(await hinted(user)).toBe('b1');
  await user.play('c3');
  await user.press('Undo');
  await expect(user.moves).toHaveCount(3);

  await user.press('Threats');
  await expect(user.target('b1')).toHaveAccessibleDescription(/^X .*win/);
  await page.reload();
  await expect(signed(user, '!!')).toHaveAttribute('data-move', 'b1');
  await user.open('#/history');
  await expect(page.getByText(/Played with .*hint.*undo/)).toBeVisible();
});

test('analysis rates every move, follows what is tried, and leaves the game alone until asked @phone', async ({
  user,
  page,
}) => {
  await user.open('#game=tictactoe&moves=b2');
  await user.press('Analysis');
  await expect(signed(user, 'D')).toHaveCount(4);
  await expect(page.locator('[data-sign^=L]')).toHaveCount(4);
  await user.attempt('a2');
  await expect(user.target('a3')).toHaveAccessibleDescription(/wins in 3/);
  await user.press('Done');
  await expect(user.moves).toHaveText(['b2']);
  await expect(page.locator('[data-sign]')).toHaveCount(0);

  await user.press('Analysis');
  await user.button('Play it').waitFor();
  await user.attempt('a1');
  await user.press('Play it');
  await user.press('Done');
  await expect(user.moves).toHaveText(['b2', 'a1']);
});

test('a solution can be shown, and a puzzle solved unaided starts a streak @desktop', async ({
  user,
  page,
}) => {
  await user.open('#/puzzles/tictactoe/3');
  await user.press('Solution');
  const line = page.getByRole('region', { name: 'The solution' }).locator('[data-at]');
  await line.first().waitFor();
  const moves = await line.allInnerTexts();

  await page.reload();
  for (const move of moves.filter((_, at) => at % 2 === 0)) {
    await user.press(user.target(move).and(page.locator('.playable')));
  }
  await expect(user.status).toHaveClass(/passed/);
  await user.press('Next');
  await user.press('Skip');
  await expect(user.dialog).toContainText('That ends your streak of 1.');
  await user.press('Cancel');
  await user.press('Puzzles');
  await expect(page.getByText('Streak: 1')).toBeVisible();
});

test('the daily puzzle is solved, and stays solved for the day @desktop', async ({
  user,
  page,
}) => {
  await page.clock.install({ time: '2026-01-05T12:00:00Z' });
  await user.open();
  await user.press(page.getByRole('link', { name: 'Daily puzzle' }));
  await solveByHints(user);
  await user.press('Puzzles');
  await page.reload();
  await expect(page.getByText('Solved today')).toBeVisible();
  await page.clock.fastForward('12:00:00');
  await expect(page.getByText('Not solved yet today')).toBeVisible();
});

test('a defence is chosen by its motif, and the first try gives a rating @phone', async ({
  user,
  page,
}) => {
  await user.open('#/puzzles');
  const motifs = page.getByRole('list', { name: 'Motifs of Tic-tac-toe' });
  await user.press(motifs.getByRole('link', { name: 'Defences' }));
  await expect(user.status).toContainText('and hold');
  await expect(page.getByText('Your rating: none yet')).toContainText('Motif: Defences');
  await solveByHints(user);
  const shown = await page.getByText(/Your rating: \d+ \(/).innerText();
  await user.press('Puzzles');
  await expect(page.getByText(shown.split(' (')[0]!, { exact: true })).toBeVisible();

  await user.open('#/puzzles/quarto/fork');
  await expect(user.status).toContainText('choose from safe-pieces');
});

test('a puzzle of an unknown game is refused with the reason @desktop', async ({ user }) => {
  await user.open('#/puzzles/quatro');
  await expect(user.status).toContainText('did you mean quarto?');
});
