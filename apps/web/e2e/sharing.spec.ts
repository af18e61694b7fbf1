import { readFile } from 'node:fs/promises';
import { expect, test } from './fixtures.js';

const RECORD = '[Game "tictactoe"]\n[Player1 "Ada"]\n[Player2 "Bo"]\n\n1. b2 a2\n';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a link opens its position with people in every seat, also when only the hash changes @desktop', async ({
  user,
}) => {
  await user.open('#game=tictactoe&moves=b2,a2');
  await expect(user.status).toHaveText('Player 1 to move');
  await expect(user.button(/^[a-c][1-3]\b/)).toHaveCount(9);
  await user.play('c3', 'a1');
  await user.open('#game=tictactoe&moves=b2,a2');
  await expect(user.button('c3, empty')).toBeVisible();
  await user.open('#game=quarto&moves=TBQD');
  await expect(user.status).toHaveText('Player 2 to place TBQD');
  await expect(user.button(/^[ST][WB][CQ][HD], /)).toHaveCount(16);
});

test('a copied link is to the move on show, and opens when pasted @desktop', async ({
  user,
  page,
}) => {
  await user.open('#game=tictactoe&moves=b2,a2,a3');
  await user.press('Previous move');
  await user.press('Share');
  await user.press('Copy link');
  await expect(page.getByText('The link is copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `${user.site}#game=mnk:size=3x3,k=3,players=2&moves=b2,a2`,
  );
  await user.press('Close');
  await page.keyboard.press('Control+v');
  await expect(user.moves).toHaveText(['b2', 'a2']);
});

test('an exported file comes back by the picker, in any encoding @desktop', async ({
  user,
  page,
}) => {
  await user.open('#game=ultimate&moves=e5,d6');
  await user.press('Share');
  const [download] = await Promise.all([page.waitForEvent('download'), user.press('Export file')]);
  expect(download.suggestedFilename()).toMatch(/^ultimate-.*\.inarow$/);
  const text = await readFile(await download.path(), 'utf8');
  expect(text).toMatch(/^\[Game "ultimate:won=open,tiebreak=none"\][^]*1\. e5 d6/);

  await user.open('#game=quarto');
  await user.open('#/history');
  await user.press('Import');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), user.press(/^Choose an/)]);
  await chooser.setFiles({
    name: 'a.inarow',
    mimeType: '',
    buffer: Buffer.from(`\ufeff${text}`, 'utf16le'),
  });
  await expect(user.moves).toHaveText(['e5', 'd6']);
});

test('a dropped file opens, and one with several games fills the history @desktop', async ({
  user,
  page,
}) => {
  await user.open();
  await user.drop(RECORD);
  await expect(user.status).toHaveText('Ada to move');
  await user.drop('[Game "quarto"] TBQD\n[Game "gomoku"] h8');
  await expect(page.getByRole('link', { name: /^Replay/ })).toHaveCount(3);
});

test('pasted text is refused in the dialog with its line, and then opened @desktop', async ({
  user,
}) => {
  await user.open();
  await user.press('Import');
  await user.dialog.getByRole('textbox').fill(`${RECORD}2. z9`);
  await user.press('Open');
  await expect(user.dialog.getByRole('alert')).toContainText(/line 6.*z9/);
  await user.dialog.getByRole('textbox').fill(RECORD);
  await user.press('Open');
  await expect(user.moves).toHaveText(['b2', 'a2']);
});

test('a bad link or file names its cause, and the running game stays @desktop', async ({
  user,
  page,
}) => {
  await user.open('#game=tictactoe&moves=b2');
  for (const [hash, cause] of Object.entries({
    '#game=quatro': /did you mean quarto\?$/,
    '#game=tictactoe&moves=a1,a1': /move 2.*a1 is taken/,
    [`#game=gomoku&moves=${'h8,'.repeat(4000)}`]: /10000 characters long at most/,
    '#/nowhere': /names no page/,
  })) {
    await user.open(hash);
    await expect(page.getByRole('alert')).toHaveText(cause);
    await expect(page).toHaveURL(/moves=b2$/);
  }
  await user.press('Dismiss');
  await user.drop('[Game "chess"] e4');
  await expect(page.getByRole('alert')).toContainText('game.inarow: line 1: unknown game "chess"');
  await user.play('a1');
  await expect(user.moves).toHaveText(['b2', 'a1']);

  await page.goto('about:blank');
  await user.open('#game=quatro');
  await expect(page.getByRole('alert')).toContainText('unknown game');
  await user.press('Continue');
  await expect(user.moves).toHaveText(['b2', 'a1']);
});

test('an SGF file is read in its encoding, and exported as SGF and .psq', async ({
  user,
  page,
}) => {
  await user.open();
  await user.press('Import');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), user.press(/^Choose an/)]);
  const sgf = '(;CA[gb2312]RU[Renju]PB[\xce\xe5\xd7\xd3]PW[Hal];B[hh];W[ig]LB[ih:a])';
  await chooser.setFiles({ name: 'a.sgf', mimeType: '', buffer: Buffer.from(sgf, 'latin1') });
  await expect(user.players.first()).toContainText('五子');
  await expect(page.getByText('1 label was left out')).toBeVisible();

  await user.press('Share');
  for (const [button, text] of [
    ['Export SGF', /RU\[Renju\]\nPB\[五子\][^]*;B\[hh\];W\[ig\]\)/],
    ['Export .psq', /^Piskvorky 15x15.*\n8,8,0\n9,7,0\n五子/],
  ] as const) {
    const [download] = await Promise.all([page.waitForEvent('download'), user.press(button)]);
    expect(await readFile(await download.path(), 'utf8')).toMatch(text);
  }
});

test('a dropped file that is ambiguous opens the dialog, which settles it', async ({ user }) => {
  await user.open();
  await user.drop('7,8\n9,6\n10,5\n');
  await expect(user.dialog.getByRole('alert')).toContainText(/ambiguous.*Game and Numbers/);
  await user.dialog.getByRole('combobox', { name: /^Game/ }).selectOption('gomoku');
  await user.dialog.getByRole('combobox', { name: /^Numbers/ }).selectOption('xy');
  await user.press('Open');
  await expect(user.moves).toHaveText(['h7', 'j9', 'k10']);
});
