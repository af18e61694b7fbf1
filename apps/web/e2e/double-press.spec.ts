import { expect, holdBots, test, testOf } from './fixtures.js';
import { randomHistory } from './records.js';
import { VIEWS } from './views.js';

/** The controls on which two quick taps are two actions. */
const REPEATING =
  /^(Undo|Redo|Step|Slower|Faster|Back|Forward|Earlier|Later|Previous move|Next move|Next key moment|Next mistake|Next variation)$/;

/** The header is the same everywhere, and these views differ from others only in their board. */
const WITH_HEADER = /^(home|a win)$/;
const BOARD_ONLY = /^(four players|gomoku|ultimate|quarto|long names: .*)$/;

/** The rest of these views is repeated from game to game, or is in another view. */
const SCOPES = {
  'home at my level': '.games > :first-child',
  'the end of a rated round': '[aria-label=Commands]',
  'progress: a newcomer': 'li:first-child',
  progress: '.next, .missed',
};

function scopeOf(view: string): string {
  if (view in SCOPES) return SCOPES[view];
  if (WITH_HEADER.test(view)) return 'body';
  // The links between the club's pages are the same on each, and the account has them.
  if (/^online: club: (?!the account)/.test(view)) return '.columns, dialog';
  return BOARD_ONLY.test(view) ? '.board' : 'body > :not(header)';
}

/**
 * Runs in the page. Lists the buttons and links that can be reached, as indexes into `all`. Of
 * the squares, pieces, listed moves, rows, clocks and players, which are all alike, it keeps one of each kind.
 */
function distinctControls(all: HTMLElement[], scope: string): number[] {
  const root = document.querySelector('dialog[open]') ?? document;
  const kinds = new Map();
  for (const [index, control] of all.entries()) {
    if (!root.contains(control) || !control.checkVisibility()) continue;
    if (!control.closest(scope) || control.matches(':disabled')) continue;
    const group =
      control.matches(
        '[data-move], [data-at], [data-path], [data-action], [aria-label=Players] *, a.row, th > a, .clocks > *',
      ) && control.closest('[role=grid], section, ol, ul, .clocks');
    const kind = group ? `${group.ariaLabel} ${control.matches('.playable')}` : index;
    if (!kinds.has(kind)) kinds.set(kind, index);
  }
  return [...kinds.values()];
}

/** Runs in the page. Notes, for each tap, every event that gets through to a control. */
function noteTaps() {
  const taps = (window.taps = []);
  addEventListener('pointerdown', () => taps.push({ control: null, events: [] }), true);
  for (const type of ['pointerdown', 'touchstart', 'mousedown', 'click', 'input']) {
    document.addEventListener(type, note, { capture: true });
  }
  function note(event) {
    const control = event.target.closest('button, a, summary, label, input, select, textarea');
    if (!control || !event.isTrusted || taps.length === 0) return;
    taps.at(-1).events.push(event.type);
    taps.at(-1).control ??= (control.ariaLabel ?? control.textContent).trim();
    // A link out of the app would take these notes with it.
    if (event.type === 'click' && control.matches('a:not([href^="#"])')) event.preventDefault();
  }
}

for (const [name, show] of Object.entries(VIEWS)) {
  testOf(name)(
    `${name}: a double tap on any button or link does what one tap does @phone`,
    async ({ user, page, context }) => {
      await page.addInitScript(noteTaps);
      page.on('filechooser', () => {});
      const browser = await context.newCDPSession(page);
      const controls = page.locator('button, a[href], summary');
      const list = () => controls.evaluateAll(distinctControls, scopeOf(name));
      const look = () =>
        page.evaluate(() => `${location.hash} ${document.querySelectorAll('button, a').length}`);

      await show(user);
      let untouched = await look();
      const { length } = await list();
      expect(length).toBeGreaterThan(0);
      for (let at = 0; at < length; at++) {
        // Loading the view again takes most of the time, and closing a dialog is often enough.
        if ((await look()) !== untouched) await page.keyboard.press('Escape');
        if ((await look()) !== untouched) {
          await context.setOffline(false);
          await page.goto(`${user.site}icon.svg`);
          const { origin } = new URL(user.site);
          await browser.send('Storage.clearDataForOrigin', {
            origin,
            storageTypes: 'local_storage,indexeddb',
          });
          await show(user);
          untouched = await look();
        }
        const index = (await list())[at];
        if (index === undefined) continue;
        const control = controls.nth(index);
        const isCovered = await control.evaluate(
          (it, { x, y }) => !it.contains(document.elementFromPoint(x, y)),
          await user.aim(control),
        );
        if (isCovered) continue;
        const isDense = await control.evaluate(
          (it) => it.matches('.playable') && Math.min(it.offsetWidth, it.offsetHeight) < 40,
        );
        await user.doublePress(control);

        const [first, second] = await page.evaluate(() => window.taps.slice(-2));
        expect(first.events, `the first tap on control ${at}, ${first.control}`).toContain('click');
        const repeats =
          (isDense || REPEATING.test(first.control)) && second.control === first.control;
        if (isDense) expect(second, 'the tap that confirms a move').toEqual(first);
        expect(second.events, `after ${first.control}, ${second.control}`).toEqual(
          repeats ? first.events : [],
        );
      }
    },
  );
}

test('a double press on Start, Change or Next round does not reach the page behind', async ({
  user,
}) => {
  await user.open();
  await user.setUp('Tic-tac-toe', 'Human', 'Human');
  await user.dialog.getByLabel('Wins to play to').fill('2');
  await user.doublePress('Start');
  await user.press('Change who plays for Player 1');
  await user.doublePress('Change');
  await user.play('b2', 'a2', 'a3', 'c1', 'c3', 'b3', 'a1');
  await user.doublePress('Next round');
  await expect(user.status).toHaveText('Player 2 to move');
  await expect(user.scores).toHaveText(['1', '0']);
  await expect(user.dialog).toBeHidden();
});

test('a double press deletes one game, and exports one file', async ({ user, page }) => {
  await user.open();
  await user.drop(randomHistory(3, ['tictactoe']));
  const rows = user.button('Delete Tic-tac-toe');
  await expect(rows).toHaveCount(3);
  // The message about the import would cover a button.
  await page.reload();
  let downloads = 0;
  page.on('download', () => downloads++);
  await user.doublePress('Export all');
  await user.doublePress(rows.first());
  await user.doublePress('Delete');
  await expect(rows).toHaveCount(2);
  await expect.poll(() => downloads).toBe(1);
  await page.reload();
  await expect(rows).toHaveCount(2);
});

test('quick presses on Undo and Previous move each take a step', async ({ user }) => {
  await user.open('#game=tictactoe&moves=b2,a2,a3,c1,c3,b3,a1');
  await user.doublePress('Undo');
  await expect(user.moves).toHaveCount(5);
  await user.doublePress('Previous move');
  await expect(user.moves.nth(2)).toHaveAttribute('aria-current', 'true');
});

test('a held key repeats Undo, but does not act on what it brings up @desktop', async ({
  user,
  page,
}) => {
  const hold = async (name: string) => {
    await user.button(name).focus();
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await page.keyboard.press('Shift');
  };
  await user.open('#game=tictactoe&moves=b2,a2,a3,c1');
  await hold('Undo');
  await expect(user.moves).toHaveText(['b2']);
  await hold('Share');
  await expect(user.dialog).toBeVisible();
  await hold('Close');
  await expect(user.dialog).toBeHidden();
});

test('a press that a bot’s winning move overtakes does nothing', async ({
  user,
  page,
  context,
}) => {
  const release = await holdBots(user);
  await user.open();
  await user.drop('[Game "tictactoe"] [Player1 "Hal"] [Bot1 "hard"] b2 a2 a3 c1 c3 b3');
  const point = await user.aim(user.button('Redo'));
  const browser = await context.newCDPSession(page);
  const touch = (type, touchPoints) =>
    browser.send('Input.dispatchTouchEvent', { type, touchPoints });
  await page.mouse.move(point.x, point.y);
  await (user.touches ? touch('touchStart', [point]) : page.mouse.down());
  release();
  await expect(user.status).toHaveText('Hal wins');
  await (user.touches ? touch('touchEnd', []) : page.mouse.up());
  await user.nextFrame();
  await expect(page).toHaveURL(/#game=/);
  await expect(user.status).toHaveText('Hal wins');
});
