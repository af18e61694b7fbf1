import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { expect, test } from './fixtures.js';
import { randomHistory } from './records.js';
import FORMAT_1 from './saved/format-1.json' with { type: 'json' };
import FORMAT_2 from './saved/format-2.json' with { type: 'json' };
import type { User } from './user.js';

/** What a browser holds for the site: `localStorage`, and the archive in IndexedDB. */
interface Saved {
  readonly local: Record<string, string>;
  readonly archive: Record<string, string>;
}

/** Fills the storage without the app's help, as another release left it. */
async function restore({ page, site }: User, saved: Saved) {
  await page.goto(`${site}licences.txt`);
  await page.evaluate(async ({ local, archive }) => {
    Object.assign(localStorage, local);
    const request = indexedDB.open('inarow');
    request.onupgradeneeded = () => {
      const files = request.result.createObjectStore('files');
      for (const [key, text] of Object.entries(archive)) files.put(text, key);
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
  }, saved);
}

const localOf = (page: Page) => page.evaluate(() => ({ ...localStorage }));

// Never change this fixture: it is what the first release left in people's browsers.
test('a match, an archived game and settings of format 1 still open @desktop', async ({
  user,
  page,
}) => {
  await restore(user, FORMAT_1);
  await user.open();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await user.press('Continue');
  await expect(user.status).toHaveText('Zoë "Z" to move');
  await expect(user.scores).toHaveText(['1', '0']);
  await expect(user.target('c3')).toHaveAccessibleName(/^c3, 🐙/);
  await expect(user.button('Threats')).toHaveAttribute('aria-pressed', 'true');

  await user.press('New game');
  await expect(user.dialog.getByLabel('Wins to play to')).toHaveValue('3');
  await user.open('#/history');
  await user.press(page.getByRole('link', { name: 'Replay Quarto' }));
  await expect(user.status).toHaveText(/^(Ada|Hal) wins$/);
});

// Never change this one either. The first 20 rounds of its match are a part in the archive, and the
// match's own file is in both places, newer in `localStorage`.
test('a long match in parts, its redo and an archived game of layout 2 open whole @desktop', async ({
  user,
  page,
}) => {
  await restore(user, FORMAT_2);
  await user.open();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await user.press('Continue');
  await expect(page.getByText('First to 15 wins · Round 22')).toBeVisible();
  await expect(page.locator('bdi')).toHaveText(['Zoë "Z"', 'Player 2']);
  await expect(user.scores).toHaveText(['11', '10']);
  await expect(user.moves).toHaveText(['b2', 'c3']);
  await user.press('Redo');
  await expect(user.target('a1')).toHaveAccessibleName(/^a1, 🐙/);

  await user.press('Share');
  const roundIds = (text: string) => new Set(text.match(/^\[RoundId .*/gm));
  const stored = Object.values(FORMAT_2.archive).filter((text) => text.includes('[Wins "15"]'));
  const shared = roundIds(await user.dialog.getByLabel('Record of the whole game').inputValue());
  expect(shared.size).toBe(22);
  expect(shared).toEqual(roundIds(stored.join('')));

  await user.open('#/history');
  await expect(page.getByRole('link', { name: /^Replay/ })).toHaveCount(2);
  await expect(page.locator('.tallies td')).toHaveText(['1', '0', '0']);
  await user.press(page.getByRole('link', { name: 'Replay Quarto' }));
  await expect(user.status).toHaveText('Ada wins');
});

test('a save and settings of a newer version are refused, and left as they are @desktop', async ({
  user,
  page,
}) => {
  const id = '29990101000000000-new';
  const newer = {
    'inarow/settings.json': '{"version":2,"preferences":{"theme":"dark"}}',
    [`inarow/matches/${id}.inarow`]: '[Game "tictactoe"]\n[FormatVersion "99"]\n\n1. b2\n',
  };
  await restore(user, { local: { ...newer, 'inarow/latest': id }, archive: {} });
  await user.open();
  await expect(page.getByRole('alert')).toContainText('needs a newer inarow');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
  await user.press('Dark theme');
  await user.start('Tic-tac-toe', 'Human', 'Human');
  await user.play('a1');
  await user.open('#/history');
  await expect(page.getByRole('link', { name: /^Replay/ })).toHaveCount(1);
  expect(await localOf(page)).toMatchObject(newer);
});

test('an import is whole even if localStorage never reaches the disk @desktop', async ({
  user,
  page,
}) => {
  await user.open();
  await user.drop(randomHistory(3, ['tictactoe']));
  await expect(page.getByText('Imported 3 games')).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(page.getByRole('link', { name: /^Replay/ })).toHaveCount(3);
});

test('a long history is archived, counted, paged and exported whole @desktop', async ({
  user,
  page,
}) => {
  const GAMES = 250;
  await user.open();
  await user.drop(randomHistory(GAMES, ['tictactoe']));
  await expect(page).toHaveURL(/history$/);
  await page.reload();
  await page.locator('.tallies[aria-busy=false]').waitFor();
  const tallies = await page.locator('.tallies td').allTextContents();
  expect(tallies.reduce((sum, count) => sum + Number(count), 0)).toBe(GAMES);
  expect(Object.keys(await localOf(page)).length).toBeLessThan(GAMES / 2);

  await user.press('Show older games');
  await expect(page.getByRole('link', { name: /^Replay/ })).toHaveCount(24);
  const [download] = await Promise.all([page.waitForEvent('download'), user.press('Export all')]);
  expect((await readFile(await download.path(), 'utf8')).match(/^\[Game /gm)).toHaveLength(GAMES);
});
