// One match in several tabs, links, exports and imports.
import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { expect, test } from './fixtures.js';
import { randomHistory } from './records.js';
import { User } from './user.js';
import { LOST } from './views.js';

const rowsOf = ({ page }: User) => page.getByRole('link', { name: /^Replay/ });
const tallyOf = ({ page }: User, opponents: string) =>
  page.getByRole('row', { name: new RegExp(`^${opponents} \\d`) }).getByRole('cell');
const beside = (user: User, page: Page) => new User(page, user.site, user.touches);

async function exportAll(user: User): Promise<string> {
  await user.open('#/history');
  const [download] = await Promise.all([
    user.page.waitForEvent('download'),
    user.press('Export all'),
  ]);
  return readFile(await download.path(), 'utf8');
}

/** Loses two rounds to Hard, and begins a third. */
async function loseTwice(user: User): Promise<void> {
  await user.open();
  await user.setUp('Tic-tac-toe', 'Human', 'Hard');
  await user.dialog.getByLabel('Wins to play to').fill('5');
  await user.press('Start');
  for (let round = 0; round < 2; round++) {
    await user.confirm('Resign');
    await user.press('Next round');
  }
  await user.play('b2');
  await expect(user.moves).toHaveCount(2);
}

test('a match that is finished in another browser comes back as one, with the settings @desktop', async ({
  user,
  browser,
}) => {
  await loseTwice(user);
  await user.press('Dark theme');
  const begun = await exportAll(user);

  const elsewhere = await browser.newContext();
  const other = beside(user, await elsewhere.newPage());
  await other.open();
  await other.drop(begun);
  await other.press('Continue Tic-tac-toe');
  await expect(other.page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await other.confirm('Resign');
  await expect(other.scores).toHaveText(['0', '3']);
  const finished = await exportAll(other);
  await elsewhere.close();

  for (const [text, news] of [
    [finished, 'went further'],
    [finished, 'here already'],
    [begun, 'here already'],
  ]) {
    await user.page.reload();
    await user.drop(text);
    await expect(user.page.getByText(news)).toBeVisible();
    await expect(tallyOf(user, 'Hard')).toHaveText(['0', '0', '3']);
    await expect(rowsOf(user)).toHaveCount(1);
  }
});

test('a tab follows what another tab plays in its match, and says so @desktop', async ({
  user,
  page,
  context,
}) => {
  await loseTwice(user);
  const other = beside(user, await context.newPage());
  await other.open();
  await other.press('Continue');
  await other.confirm('Resign');

  await page.bringToFront();
  await expect(user.scores).toHaveText(['0', '3']);
  await expect(page.getByText('went on in another window')).toBeVisible();
  await user.open('#/history');
  await expect(tallyOf(user, 'Hard')).toHaveText(['0', '0', '3']);
  await expect(rowsOf(user)).toHaveCount(1);
});

test('a change of players leaves alone the seat that another tab has changed @desktop', async ({
  user,
  page,
  context,
}) => {
  await user.open('#game=tictactoe');
  await user.play('b2');
  await user.press('Change who plays for Player 1');
  await user.dialog.waitFor();
  const other = beside(user, await context.newPage());
  await other.open();
  await other.press('Continue');
  await other.press('Change who plays for Player 1');
  await other.seat('Max');
  await other.press('Change');

  await page.bringToFront();
  const levels = page.locator('[aria-label=Players] .level');
  await expect(levels).toHaveText(['Max', 'Human']);
  await user.press('Change');
  await expect(user.dialog).toBeHidden();
  await expect(levels).toHaveText(['Max', 'Human']);
});

test('puzzles that are solved in two tabs make one streak @desktop', async ({ user, context }) => {
  const PUZZLE = '#/puzzles/tictactoe/3';
  await user.open(PUZZLE);
  await user.press('Solution');
  await user.page.locator('[data-at]').first().waitFor();
  const line = await user.page.locator('[data-at]').allInnerTexts();
  await user.page.reload();
  const other = beside(user, await context.newPage());
  await other.open(PUZZLE);

  for (const solver of [user, other]) {
    await solver.page.bringToFront();
    for (const move of line.filter((_, at) => at % 2 === 0)) {
      await solver.press(solver.target(move).and(solver.page.locator('.playable')));
    }
    await expect(solver.status).toHaveClass(/passed/);
  }
  await other.press('Puzzles');
  await expect(other.page.getByText('Streak: 2', { exact: true })).toBeVisible();
});

test('two tabs that miss each other’s moves both keep their game @desktop', async ({
  user,
  page,
  context,
}) => {
  await context.addInitScript(() => {
    for (const type of ['storage', 'visibilitychange']) {
      addEventListener(type, (event) => event.stopImmediatePropagation(), true);
    }
  });
  await user.open('#game=tictactoe');
  await user.play('b2');
  const other = beside(user, await context.newPage());
  await other.open();
  await other.press('Continue');
  await other.play('c3');
  await page.bringToFront();
  await user.play('a1');
  await expect(page.getByText('Both are kept')).toBeVisible();

  await page.reload();
  await other.page.reload();
  await expect(user.moves).toHaveText(['b2', 'a1']);
  await expect(other.moves).toHaveText(['b2', 'c3']);
  await user.open('#/history');
  await expect(rowsOf(user)).toHaveCount(2);
});

test('the address of a running game opens that game, and looking at links stores nothing @desktop', async ({
  user,
  page,
  context,
}) => {
  await user.open();
  await user.start('Tic-tac-toe', 'Human', 'Hard');
  await user.play('b2');
  await expect(page).toHaveURL(/moves=b2,\w\d$/);
  const other = beside(user, await context.newPage());
  await other.open(new URL(page.url()).hash);
  await expect(other.page.getByRole('list', { name: 'Players' })).toContainText('Hard');

  for (let visit = 0; visit < 3; visit++) {
    await other.page.goto('about:blank');
    await other.open('#game=gomoku&moves=h8');
  }
  await other.start('Quarto');
  await other.open('#/');
  await expect(other.page.locator('.resume')).toContainText('Tic-tac-toe');
  await other.open('#/history');
  await expect(rowsOf(other)).toHaveCount(1);
});

test('an untouched board keeps its players through a reload, and hides no review @desktop', async ({
  user,
  page,
}) => {
  await user.open();
  await user.start('Tic-tac-toe', 'Human', 'Human');
  await user.confirm('Resign');
  await user.press('Play again');
  await user.start('Quarto', 'Human', 'Max');
  await page.reload();
  await expect(page.getByRole('list', { name: 'Players' })).toContainText('Max');
  await user.open('#/history');
  await expect(page.getByRole('link', { name: /^Review/ })).toHaveCount(1);
  await expect(user.button(/^Continue/)).toHaveCount(0);
});

test('a link to a resigned game opens as resigned @desktop', async ({ user, page, browser }) => {
  await user.open('#game=tictactoe&moves=b2');
  await user.confirm('Resign');
  await expect(page).toHaveURL(/end=resignation-2$/);
  const friend = beside(user, await browser.newPage());
  await friend.open(new URL(page.url()).hash);
  await expect(friend.status).toHaveText('Player 1 wins');
  await friend.page.close();
});

test('one Undo brings back every game that was deleted @desktop', async ({ user, page }) => {
  await user.open();
  await user.drop(randomHistory(3, ['tictactoe']));
  for (const left of [2, 1]) {
    await user.confirm(user.button('Delete Tic-tac-toe').first(), 'Delete');
    await expect(rowsOf(user)).toHaveCount(left);
  }
  await expect(page.getByText('2 games are deleted')).toBeVisible();
  await user.press('Undo');
  await expect(rowsOf(user)).toHaveCount(3);
});

test('Back to a game that was deleted says that only its moves are left @desktop', async ({
  user,
  page,
}) => {
  await user.keep('tictactoe&moves=b2');
  await user.press(page.getByRole('link', { name: 'History' }));
  await user.confirm('Delete Tic-tac-toe', 'Delete');
  await expect(rowsOf(user)).toHaveCount(0);
  await page.goBack();
  await expect(page.getByText('That game is no longer on this device')).toBeVisible();
  await expect(user.moves).toHaveText(['b2']);
});

test('Back closes only the analysis or the retry, and keeps one’s place in History @phone', async ({
  user,
  page,
}) => {
  await user.open(`#game=${LOST}`);
  await user.press('Analysis');
  await page.goBack();
  await expect(user.button('Review')).toBeVisible();
  await user.press('Review');
  await page.getByRole('slider').waitFor();
  for (const view of ['Try again', 'Analysis']) {
    await user.press(view);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(view);
    await page.goBack();
    await expect(page.getByRole('slider')).toBeVisible();
  }

  await user.drop(randomHistory(30, ['tictactoe']));
  await rowsOf(user).first().waitFor();
  await page.reload();
  await user.press('Show older games');
  await user.press(rowsOf(user).nth(20));
  await user.status.waitFor();
  await page.goBack();
  await expect(rowsOf(user).nth(20)).toBeInViewport();
});

test('a day with no time is that day in every time zone @desktop', async ({ user, browser }) => {
  const page = await browser.newPage({ timezoneId: 'America/Los_Angeles', locale: 'en-US' });
  const west = beside(user, page);
  await west.open();
  await west.drop('[Game "tictactoe"] [Date "2027-03-05"] b2');
  await west.status.waitFor();
  await west.open('#/history');
  await expect(page.getByText('Mar 5, 2027', { exact: true })).toBeVisible();
  await page.close();
});
