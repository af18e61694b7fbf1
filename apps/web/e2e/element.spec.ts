// <inarow-board>, as it is packed, in plain pages.
import { AxeBuilder } from '@axe-core/playwright';
import { newGame } from '@inarow/engine';
import type { Locator, Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect } from './fixtures.js';
import { BOARD_SCRIPT, test } from './packed.js';
import { OVER, type User } from './user.js';

const boardsOf = (page: Page) => page.locator('inarow-board');
const turnOf = (board: Locator) => board.locator('.turn');
const newsOf = (board: Locator) => board.locator('.detail');
const square = (board: Locator, move: string) => board.locator(`[data-move="${move}"]`);

/** Opens a page, and notes the events that reach its document. */
async function open({ page }: User, address: string) {
  await page.addInitScript(() => {
    window.heard = [];
    for (const type of ['move', 'step']) {
      document.addEventListener(type, ({ detail }) => window.heard.push(detail));
    }
  });
  await page.goto(address);
  return { board: boardsOf(page).first(), heard: () => page.evaluate(() => window.heard) };
}

async function playToTheEnd(user: User, board: Locator) {
  const legal = board.locator('button.playable').first();
  for (;;) {
    await board.locator('button.playable, .result').first().waitFor();
    if (await board.locator('.result').isVisible()) return;
    await user.press(legal);
  }
}

/** The events must tell a whole game, move by move. */
function expectGame(events, start) {
  let position = start;
  for (const event of events) {
    const seat = position.turn;
    position = position.play(event.move);
    const { lastMove: move, moves, outcome } = position;
    expect(event).toEqual({ move, seat, moves, outcome });
  }
  expect(position.outcome).not.toBeNull();
}

test('a plain page plays a bot to the end, and stores nothing', async ({ user, packed }) => {
  const { page } = user;
  const address = packed.page('<inarow-board opponent="hard"></inarow-board>');
  const { board, heard } = await open(user, address);
  await playToTheEnd(user, board);
  await expect(turnOf(board)).toHaveText(OVER);
  expectGame(await heard(), newGame('tictactoe'));
  expect(page.workers()).toHaveLength(1);

  await user.press('Play again');
  await expect(board.locator('.playable')).toHaveCount(9);
  const stored = await page.evaluate(async () => [
    ...Object.keys({ ...localStorage, ...sessionStorage }),
    ...(await indexedDB.databases()),
    ...(await caches.keys()),
    ...document.cookie,
  ]);
  expect(stored).toEqual([]);
});

test('so it does from another origin, under a strict policy @desktop', async ({ user, packed }) => {
  const { origin } = new URL(packed.other.url);
  const policy = `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; worker-src blob: ${origin}`;
  const address = packed.page(
    '<inarow-board game="ultimate" moves="e5 d4" opponent="medium" seat="2"></inarow-board>',
    `<meta http-equiv="Content-Security-Policy" content="${policy}">
    <script type="module" src="${packed.other.url}${BOARD_SCRIPT}"></script>`,
  );
  const { board, heard } = await open(user, address);
  await playToTheEnd(user, board);
  expectGame(await heard(), newGame('ultimate', { moves: 'e5 d4' }));
});

test('the example loads under 50 kB, and suits a screen reader', async ({ user, packed }) => {
  const { page } = user;
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url().slice(packed.own.url.length)));
  await page.emulateMedia({ colorScheme: user.touches ? 'dark' : 'light' });
  await open(user, `${packed.own.url}examples/board.html`);
  await expect(turnOf(boardsOf(page))).toHaveText([
    'X to move in any open board',
    'Black to move',
    'Player 1 to place SWCH',
  ]);
  expect(asked).toEqual(['examples/board.html', BOARD_SCRIPT]);
  expect(gzipSync(readFileSync(join(packed.folder, BOARD_SCRIPT))).length).toBeLessThan(50_000);

  await expect(square(boardsOf(page).nth(1), 'h8')).toHaveAccessibleName(/^h8, .*Black$/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
});

test('each board has its own keys and focus @desktop', async ({ user, packed }) => {
  const { page } = user;
  const replay = '<inarow-board moves="b2 a1 c3" controls></inarow-board>';
  const quarto = '<inarow-board game="quarto" opponent="human"></inarow-board>';
  const { heard } = await open(user, packed.page(quarto + replay + replay));
  const [played, first, second] = [0, 1, 2].map((index) => boardsOf(page).nth(index));
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  // In Quarto the keyboard goes from the tray to the board and back.
  await turnOf(played).waitFor();
  await type('Tab', 'Tab', 'Enter');
  await expect(square(played, 'b3')).toBeFocused();
  await type('ArrowRight', 'Enter');
  await expect(played.getByRole('grid', { name: 'Pieces' }).locator(':focus')).toHaveCount(1);
  expect((await heard()).at(-1).moves).toEqual(['SWCH', 'c3']);

  await user.press(square(second, 'a3'));
  await type('ArrowLeft', 'ArrowLeft');
  await expect(newsOf(second)).toHaveText('Move 1 of 3. X plays b2');
  await user.press(first.getByRole('button', { name: 'First position' }));
  await type('ArrowLeft', 'ArrowRight', 'ArrowRight');
  await expect(newsOf(first)).toHaveText('Move 2 of 3. O plays a1');
  await expect(newsOf(second)).toHaveText('Move 1 of 3. X plays b2');
  expect((await heard()).slice(2).map(({ at }) => at)).toEqual([2, 1, 0, 1, 2]);
});

test('a swap opening is played by keyboard, and a refusal says why @desktop', async ({
  user,
  packed,
}) => {
  const tag = '<inarow-board game="gomoku:opening=swap" moves="h8 h9 h10" opponent="human">';
  const { board } = await open(user, packed.page(`${tag}</inarow-board>`));
  await user.button('Take White').press('Enter');
  await expect(square(board, 'h8')).toBeFocused();
  // The same key twice in quick succession would be a double press.
  await user.page.keyboard.press('Space');
  await expect(newsOf(board)).toHaveText('h8 is taken');
  await expect(turnOf(board)).toHaveText('Player 2 to move as White');
});

test('a held key is one move, but each quick press is a step @desktop', async ({
  user,
  packed,
}) => {
  const { keyboard } = user.page;
  const tag = '<inarow-board game="quarto" moves="TBQD a1 SWCH" opponent="human" controls>';
  const { board, heard } = await open(user, packed.page(`${tag}</inarow-board>`));
  // The keyboard goes on to the tray, where the key would give away a piece.
  await square(board, 'c3').focus();
  for (let time = 0; time < 3; time++) await keyboard.down('Enter');
  await keyboard.up('Enter');
  // eslint-disable-next-line no-restricted-syntax -- a double press is what is being tested
  await user.button('Previous move').dblclick();
  await expect(newsOf(board)).toContainText('Move 2 of 4');
  expect((await heard()).map(({ move, at }) => move ?? at)).toEqual(['c3', 3, 2]);
});

test('attributes change at any time, and a wrong one is shown @desktop', async ({
  user,
  packed,
}) => {
  const early = `<script>document.querySelector('inarow-board').moves = 'b2'</script>`;
  const again = `<script type="module" src="${BOARD_SCRIPT}?again"></script>`;
  const { board, heard } = await open(
    user,
    packed.page(`<inarow-board></inarow-board>${early}${again}`),
  );
  const set = (values) =>
    board.evaluate((each, values) => void Object.assign(each, values), values);
  await expect(square(board, 'b2')).toHaveAccessibleName('b2, X, last move');

  await set({ game: '<b>chess</b>' });
  await expect(board.getByRole('alert')).toContainText(
    'The attribute "game" is wrong: unknown game "<b>chess</b>"',
  );
  await set({ moves: 'h8 h9', game: 'gomoku', at: 1, controls: true });
  await expect(newsOf(board)).toHaveText('Move 1 of 2. Black plays h8');
  expect(await board.evaluate(({ at, seat, controls }) => [at, seat, controls])).toEqual([
    1,
    null,
    true,
  ]);
  expect(await heard()).toEqual([]);
});

test('styles neither leak in nor out @desktop', async ({ user, packed }) => {
  const { page } = user;
  const body = '<inarow-board game="quarto" moves="TBQD a1" controls></inarow-board>';
  const { board } = await open(
    user,
    packed.page(`${body}<inarow-board moves="b2"></inarow-board>`),
  );
  const looks = () =>
    page.locator('inarow-board .root, inarow-board .root *').evaluateAll((all) =>
      all.map((each) => {
        const style = getComputedStyle(each);
        const names = 'font color fill stroke letter-spacing direction width height padding';
        return names
          .split(' ')
          .map((name) => style.getPropertyValue(name))
          .join();
      }),
    );
  await turnOf(board).waitFor();
  await user.nextFrame();
  const before = await looks();
  expect(
    await page.evaluate(() => [...document.styleSheets, ...document.adoptedStyleSheets]),
  ).toEqual([]);

  const content = `html { font-size: 62.5%; --pen: red; --slate: red; --text: red }
    main { font: italic 3em serif; letter-spacing: 1em; color: red; fill: red; direction: rtl }
    button, svg, p, div, .board { padding: 3em !important }`;
  await page.addStyleTag({ content });
  await user.nextFrame();
  expect(await looks()).toEqual(before);
});

test('removal ends the bot, and the game goes on after a return @desktop', async ({
  user,
  packed,
}) => {
  const { page } = user;
  const address = packed.page('<inarow-board opponent="hard"></inarow-board>');
  const { board, heard } = await open(user, address);
  const started = page.waitForEvent('worker');
  await user.press(square(board, 'a1'));
  const ended = (await started).waitForEvent('close');
  await expect(newsOf(board)).toHaveText('Hard plays b2');

  // Taken out at the very moment at which the bot is asked.
  await board.evaluate((each) => {
    window.board = each;
    each.addEventListener('move', () => each.remove(), { once: true });
  });
  await user.press(square(board, 'a2'));
  await ended;
  expect(await heard()).toHaveLength(3);
  await page.evaluate(() => document.body.append(window.board));
  await expect(newsOf(board)).toHaveText('Hard plays a3');
});

test('a bot that cannot be loaded says so, and can be tried again @desktop', async ({
  user,
  packed,
}) => {
  await user.page.route('**/bots/worker.js', (route) => route.abort(), { times: 1 });
  const address = packed.page('<inarow-board moves="a1" opponent="hard"></inarow-board>');
  const { board } = await open(user, address);
  await expect(newsOf(board)).toContainText('The bot could not move');
  await user.press('Try again');
  await expect(newsOf(board)).toHaveText('Hard plays b2');
});
