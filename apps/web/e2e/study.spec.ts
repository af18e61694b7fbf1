import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import {
  FROM_BROWSER,
  FROM_TERMINAL,
  withoutStudyId,
} from '../../../packages/session/test/exported-studies.js';
import { expect, test } from './fixtures.js';
import { User } from './user.js';
import { openStudy } from './views.js';

const DIAGRAM = 'x../.o./..x,turn=2';

const current = ({ page }: User) => page.locator('[data-path][aria-current=true]');
const commentBox = ({ page }: User) => page.getByRole('textbox', { name: /^Comment on/ });

/** Every move in the tree, as the moves that lead to it. */
async function expectTree({ page }: User, paths: readonly string[]): Promise<void> {
  const moves = page.locator('[data-path]:not([data-path=""])');
  await expect
    .poll(() => moves.evaluateAll((all) => all.map(({ dataset }) => dataset.path)))
    .toEqual(paths);
}

async function tryMoves(user: User, ...moves: string[]): Promise<void> {
  for (const move of moves) {
    await user.attempt(move);
    await expect(current(user)).toContainText(move);
  }
}

async function downloadOf(user: User, button: string): Promise<string> {
  const [download] = await Promise.all([user.page.waitForEvent('download'), user.press(button)]);
  return download.path();
}

/** Waits until a stored study holds this text. */
const stored = (page: Page, text: string) =>
  page.waitForFunction((text) => Object.values(localStorage).join().includes(text), text);

test('a diagram gets nested variations and a comment, which outlast a restart and are exported', async ({
  user,
  page,
  context,
  visitor,
}) => {
  const TREE = ['a2', 'b1', 'b1 b3', 'b1 a1', 'a2 c2'];
  await user.open('#/studies');
  await user.press('New study');
  await user.choose('Tic-tac-toe');
  await user.press('Set up a position');
  for (const square of ['a3', 'b3', 'c3', 'c1', 'b1', 'a1']) await user.press(user.target(square));
  await user.choose('O', page.getByRole('main'));
  for (const square of ['a1', 'b1', 'c1']) await user.press(user.target(square));
  await expect(user.status).toHaveText('This position is impossible');
  await page.reload();
  await expect(user.news).toContainText('X and O each have');

  await page.getByLabel('Diagram').fill(DIAGRAM);
  await user.press('Use this diagram');
  await user.press('Analyse');
  await commentBox(user).waitFor();
  await tryMoves(user, 'a2', 'c2');
  await user.press('Start');
  await tryMoves(user, 'b1', 'b3');
  await user.press('Back');
  await tryMoves(user, 'a1');
  await commentBox(user).fill('Two ways } to go');
  await user.press('?! Dubious move');
  await stored(page, 'a1?!');
  await page.reload();
  await expect(current(user)).toHaveText(/a1\?!/);
  await page.close();

  const again = new User(await context.newPage(), user.site, user.touches);
  await again.open('#/studies');
  await again.press(again.link('Tic-tac-toe study'));
  await expectTree(again, TREE);
  await expect(again.page.getByText('Two ways } to go')).toBeVisible();
  await again.press('Share');
  const file = await downloadOf(again, 'Export .inarow');
  const written = await readFile(file, 'utf8');
  expect(withoutStudyId(written)).toBe(withoutStudyId(await readFile(FROM_BROWSER, 'utf8')));

  const other = await visitor();
  await other.open();
  await other.drop(written);
  await expectTree(other, TREE);
  await other.press(other.page.locator('[data-path="b1 a1"]'));
  await expect(commentBox(other)).toHaveValue('Two ways } to go');
  await expect(other.target('c1')).toHaveAccessibleName(/^c1, X/);
});

test("the terminal's export opens with its diagram, variations and comment @desktop", async ({
  user,
  page,
}) => {
  await user.open();
  await user.drop(await readFile(FROM_TERMINAL, 'utf8'));
  await expectTree(user, ['h2', 'h2 d4', 'h2 f6', 'h2 f6 g7', 'h2 f6 i9', 'h2 d4 a2']);
  await user.press(page.locator('[data-path="h2 f6 i9"]'));
  await expect(current(user)).toHaveText(/i9\?!/);
  await expect(commentBox(user)).toHaveValue('Too slow (see g7)}');
  await expect(user.target('e5')).toHaveAccessibleName(/^e5, X/);
  await expect(user.target('a9')).toHaveAccessibleName(/^a9, O/);
});

test('keys walk the tree, and its edits can be undone @desktop', async ({ user, page }) => {
  await openStudy(user, 'tictactoe', 'b2 (a1 b2 (c3)) a3');
  for (const [key, path] of [
    ['End', 'b2 a3'],
    ['ArrowDown', 'a1'],
    ['ArrowRight', 'a1 b2'],
    ['ArrowUp', 'a1 c3'],
  ]) {
    await page.keyboard.press(key);
    await expect(current(user)).toHaveAttribute('data-path', path);
  }
  await commentBox(user).pressSequentially('ab');
  for (const key of ['ArrowLeft', 'Delete', 'Escape']) await page.keyboard.press(key);
  await expect(commentBox(user)).toHaveValue('a');
  await user.press('Make main line');
  await expectTree(user, ['a1', 'b2', 'b2 a3', 'a1 c3', 'a1 b2']);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Delete');
  await expectTree(user, ['b2', 'b2 a3']);
  await page.keyboard.press('Control+z');
  await expectTree(user, ['a1', 'b2', 'b2 a3', 'a1 c3', 'a1 b2']);
});

test('a best line is previewed as numbered marks, and one press adds it', async ({
  user,
  page,
}) => {
  await openStudy(user, 'tictactoe', 'b2 a2 a3 c1 c3');
  await user.press('End');
  const lines = page.getByRole('list', { name: 'Best lines' });
  await expect(lines.getByRole('listitem').first()).toContainText('loses in 1');
  await expect(lines).toHaveAttribute('aria-busy', 'false');
  const line = lines.getByRole('button').first();
  const moves = (await line.locator('.line').textContent())!.trim().split(' ');
  const place = await user.target('b2').evaluate((it) => it.getBoundingClientRect().y + scrollY);

  if (user.touches) await user.press(lines.getByRole('button', { name: /^Show the line/ }).first());
  else await line.hover();
  await expect(page.locator('.move-number')).toHaveText(moves.map((_, at) => String(at + 1)));
  await expect(user.target(moves[0]!)).toHaveAccessibleName(/, O, /);
  expect(await user.target('b2').evaluate((it) => it.getBoundingClientRect().y + scrollY)).toBe(
    place,
  );
  await user.press(line);
  await expect(current(user)).toHaveAttribute('data-path', `b2 a2 a3 c1 c3 ${moves[0]}`);
  await expect(page.locator(`[data-path="b2 a2 a3 c1 c3 ${moves.join(' ')}"]`)).toHaveCount(1);
});

test('two tabs on one study keep both notes, and a third lists and deletes it @desktop', async ({
  user,
  page,
  context,
}) => {
  const [second, third] = [await context.newPage(), await context.newPage()].map(
    (tab) => new User(tab, user.site, false),
  );
  await third.open('#/studies');
  await openStudy(user, 'tictactoe', 'b2 (a1) a3');
  await second.page.goto(page.url());
  await second.press('Forward');
  await commentBox(user).fill('From the first tab');
  await expect(second.page.getByText('From the first tab')).toBeVisible();
  await commentBox(second).fill('From the second tab');
  await expect(page.getByText('From the second tab')).toBeVisible();
  await page.reload();
  await expect(page.getByText(/^From the \w+ tab$/)).toHaveCount(2);

  await expect(third.page.getByRole('listitem')).toContainText('3 moves');
  await third.confirm(third.button(/^Delete /), 'Delete');
  await expect(third.page.getByRole('listitem')).toHaveCount(0);
  await third.press('Undo');
  await expect(third.page.getByRole('listitem')).toContainText('3 moves');
  expect(await readFile(await downloadOf(third, 'Export all'), 'utf8')).toMatch(
    /first tab[^]*second tab/,
  );
});

test('markup in a comment stays text in the page and the picture, and the PNG is an image @desktop', async ({
  user,
  page,
}) => {
  const MARKUP = '</text><b id="it">&amp;</b>';
  await openStudy(user, 'gomoku', 'h8 (a1) i9');
  await user.press('End');
  await commentBox(user).fill(MARKUP);
  await expect(page.getByRole('region', { name: 'Moves' })).toContainText(MARKUP);
  await user.press('Share');
  await user.press(user.dialog.getByRole('button', { name: 'Move numbers' }));

  const svg = await readFile(await downloadOf(user, 'Save SVG'), 'utf8');
  const texts = await page.evaluate((svg) => {
    const picture = new DOMParser().parseFromString(svg, 'image/svg+xml');
    return [...picture.querySelectorAll('text')].map(({ textContent }) => textContent);
  }, svg);
  expect(texts).toContain(MARKUP);
  const png = await readFile(await downloadOf(user, 'Save PNG'));
  expect(png.toString('latin1', 1, 4)).toBe('PNG');
  const { width, shades } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(bytes)]));
    const canvas = new OffscreenCanvas(1, image.height).getContext('2d')!;
    canvas.drawImage(image, -image.width / 2, 0);
    const reds = canvas.getImageData(0, 0, 1, image.height).data.filter((_, at) => at % 4 === 0);
    return { width: image.width, shades: new Set(reds).size };
  }, png.toString('base64'));
  expect(width).toBe(2 * Number(/width="(\d+)"/.exec(svg)![1]));
  expect(shades).toBeGreaterThan(3);
});

test('analysis from an earlier move begins there, resets there, and is saved as a study @phone', async ({
  user,
  page,
}) => {
  await user.open('#game=tictactoe&moves=b2,a2,a3');
  await user.press('Previous move');
  await user.press('Analysis');
  await expect(current(user)).toHaveAttribute('data-path', 'b2 a2');
  await tryMoves(user, 'c3');
  await user.press('Reset');
  await expect(current(user)).toHaveAttribute('data-path', 'b2 a2');
  await user.press('Save as study');
  await expect(commentBox(user)).toHaveAccessibleName('Comment on a2');
  await expectTree(user, ['b2', 'b2 a2', 'b2 a2 a3', 'b2 a2 c3']);
  await page.goBack();
  await expect(user.moves).toHaveText(['b2', 'a2', 'a3']);
});

test('a diagram that is analysed a second time opens with its notes @desktop', async ({
  user,
  page,
}) => {
  await user.open(`#/editor/game=tictactoe&board=${DIAGRAM}`);
  await user.press('Analyse');
  await commentBox(user).fill('Only an edge holds');
  await stored(page, 'Only an edge holds');
  await page.goBack();
  await user.press('Analyse');
  await expect(commentBox(user)).toHaveValue('Only an edge holds');
});

test('an imported game says where its comments are @desktop', async ({ user, page }) => {
  await user.open();
  await user.drop('[Game "tictactoe"] b2 {The centre} a2');
  await expect(page.getByText('This game has comments. Analysis shows them.')).toBeVisible();
  await user.press('Analysis');
  await expect(page.getByRole('region', { name: 'Moves' })).toContainText('The centre');
});

test('Play it keeps the piece that was chosen in Quarto @desktop', async ({ user }) => {
  await user.open('#game=quarto&moves=TBQD');
  await user.press('Analysis');
  await current(user).waitFor();
  await tryMoves(user, 'b2', 'SWCH');
  await user.press('Play it');
  await expect(user.button('Play it')).toHaveAttribute('aria-disabled', 'true');
  await user.press('Done');
  await expect(user.moves).toHaveText(['TBQD', 'b2', 'SWCH']);
});

test('a link with a board leads to the editor, where Quarto is set up and played @desktop', async ({
  user,
  page,
}) => {
  await user.open('#game=quarto&board=TBQD.../..../..../....,turn=2');
  await user.press('Edit the position');
  await page.getByLabel('In hand').selectOption('TWCH');
  await user.press(user.target('SWCH'));
  await user.press(user.target('b2'));
  await user.press('Play a bot');
  await user.press('Start');
  await expect(user.target('b2')).toHaveAccessibleName(/SWCH/);
  await expect(user.players).toHaveCount(2);
  await page.goBack();
  await expect(page.getByLabel('Diagram')).toHaveValue(
    'TBQD.../..../.SWCH../....,turn=2,hand=TWCH',
  );
});

test('the labels that change a line stand apart @phone', async ({ user, page }) => {
  await openStudy(user, 'tictactoe', 'b2 (a1)');
  const buttons = page.getByRole('group', { name: 'Change the line' }).getByRole('button');
  await expect(buttons).toHaveCount(3);
  const [promote, mainLine] = await buttons.evaluateAll((all) =>
    all.map((button) => {
      const label = new Range();
      label.selectNodeContents(button);
      return label.getBoundingClientRect().toJSON();
    }),
  );
  expect(mainLine.left - promote.right).toBeGreaterThan(5);
});
