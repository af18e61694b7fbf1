import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures.js';
import { User } from './user.js';
import { openProgress, RATED_GAMES } from './views.js';

const cardOf = ({ page }: User, game: string) =>
  page.getByRole('listitem', { name: game, exact: true });

const numberIn = async (locator) => Number(/\d+/.exec(await locator.innerText())![0]);

const rungOf = (user: User) => numberIn(user.players.getByText(/Ladder \d+/));

test('My level follows the rating, and a game with help says why it is not rated @phone', async ({
  user,
  page,
}) => {
  const news = page.locator('.rating-news');
  await user.open();
  await user.choose('My level', page.getByRole('main'));
  await expect(user.button('Play Tic-tac-toe')).toHaveAccessibleDescription(/rating: none yet/);
  await user.press('Play Tic-tac-toe');
  const first = await rungOf(user);
  await user.play('b2');
  await expect(user.moves).toHaveCount(2);
  await user.confirm('Resign');
  await expect(news).toHaveText(/^Your rating: -?\d+\? \(-\d+\)\.$/);
  const rating = (await news.innerText()).split(' (')[0]!;

  await user.press('Next at my level');
  // This time the bot starts.
  await expect(user.moves).toHaveCount(1);
  await expect(news).toBeEmpty();
  expect(await rungOf(user)).toBeLessThan(first);
  await user.press('Hint');
  await user.button('Show the move').waitFor();
  await user.confirm('Resign');
  await expect(news).toHaveText('Played with hints, so it is not rated.');

  await user.open();
  await expect(page.getByText(rating, { exact: true })).toBeVisible();
});

test("a form offers the ladder up to each game's own top @desktop", async ({ user }) => {
  const slider = user.dialog.getByRole('slider', { name: 'Player 2: rating' });
  const top = async () => (await slider.getAttribute('aria-valuetext'))!.split(' of ')[1];
  await user.open();
  await user.setUp('Gomoku', 'Human', 'Ladder');
  await expect(slider).toHaveAccessibleDescription(/^Easy\s\d+, Medium\s\d+.*scale of bots/);
  const high = await top();
  await slider.press('End');
  await expect(slider).toHaveAttribute('aria-valuetext', `${high} of ${high}`);
  await user.choose('Tic-tac-toe');
  await expect.poll(top).not.toBe(high);
  const low = Number(await top());
  await user.press('Start');
  expect(await rungOf(user)).toBe(low);

  await user.press('New game');
  await user.chooseMode(2);
  await expect(user.dialog.getByRole('radio', { name: 'Ladder' })).toHaveCount(0);
  await user.press('Start');
  await expect(user.players).toHaveCount(3);
});

test('a review opens on a key moment, and explains each sign on the board @desktop', async ({
  user,
  page,
}) => {
  // O's a2 loses, and X's c2 throws the win away.
  await user.open('#game=tictactoe&moves=b2,a2,c2,a1,a3,c1,b1,b3,c3');
  await user.press('Review');
  const moment = (move) => user.button(new RegExp(`^Key moment at move \\d: ${move},`));
  await expect(moment('a2')).toHaveAttribute('aria-current', 'true');
  const legend = page.getByRole('list', { name: 'Signs on the board' }).locator('[data-tone]');
  const signs = await page
    .locator('[data-sign]')
    .evaluateAll((badges) => badges.map(({ dataset }) => dataset.sign));
  expect(new Set(signs).size).toBeGreaterThan(2);
  expect(new Set(await legend.allInnerTexts())).toEqual(new Set(signs));

  await user.press('Next key moment');
  await expect(user.status).toContainText('c2 is a blunder');
  await user.press(moment('a2'));
  await expect(user.status).toContainText('a2 is a blunder');
});

test('a hint marks what it speaks of, with a legend @desktop', async ({ user, page }) => {
  await user.open('#game=tictactoe&moves=b2,a1,b3');
  await user.press('Hint');
  await expect(page.getByRole('list', { name: 'Signs on the board' })).toContainText('b3');
  await expect(user.target('b3')).toHaveAccessibleDescription(/./);
  await expect(page.locator('[data-sign="★"]')).toHaveCount(0);
});

test('Progress follows another window, and leads to puzzles and practice @desktop', async ({
  user,
  page,
  context,
}) => {
  await user.open();
  await user.press(user.link('Progress'));
  await expect(page.getByText('Play a game at your level to begin')).toBeVisible();

  const other = new User(await context.newPage(), user.site, false);
  await other.open();
  await other.drop(RATED_GAMES);
  const card = cardOf(user, 'Tic-tac-toe');
  await expect(card.getByRole('img', { name: 'Graph' })).toHaveAccessibleName(/over 3 rated games/);
  await expect(card).toContainText(/Accuracy\s*\d+% 3 games/);
  await expect(page.getByText('2 mistakes to practise')).toBeVisible();

  await other.open('#/puzzles/drill');
  await other.attempt('b2');
  await expect(page.getByText('1 mistake to practise')).toBeVisible();
  await other.page.close();

  await user.press(card.getByRole('link', { name: /missed twice/ }));
  await expect(page.getByText(/Motif: /)).toBeVisible();
});

test('a backup carries the rating and the practice, and a mistake returns turned @desktop', async ({
  user,
  page,
  visitor,
}) => {
  await openProgress(user);
  const before = await cardOf(user, 'Tic-tac-toe').innerText();
  await user.press(user.link('Practise'));
  await user.attempt('b2');
  await expect(user.status).toHaveClass(/passed/);
  await user.open('#/history');
  const download = page.waitForEvent('download');
  await user.press('Export all');
  const backup = readFileSync(await (await download).path(), 'utf8');

  const other = await visitor();
  for (let time = 0; time < 2; time++) {
    await other.open();
    await other.drop(backup);
    await other.button('Export all').waitFor();
    await other.open('#/progress');
    await expect(cardOf(other, 'Tic-tac-toe')).toHaveText(before, { useInnerText: true });
    await expect(other.page.getByText('1 mistake to practise')).toBeVisible();
  }
  await other.page.clock.install({ time: Date.now() + 60 * 86_400_000 });
  await other.press(other.link('Practise'));
  await expect(other.page.getByText('turned or mirrored', { exact: false }).first()).toHaveText(
    'Tic-tac-toe, turned or mirrored',
  );
});
