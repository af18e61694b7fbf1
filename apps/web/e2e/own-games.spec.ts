import AxeBuilder from '@axe-core/playwright';
import { fileURLToPath } from 'node:url';
import { Run, Server } from './command.js';
import { expect, test as base } from './fixtures.js';
import { OVER, User } from './user.js';

const moduleOf = (name: string): string =>
  `module:${fileURLToPath(new URL(`../../../examples/games/${name}.js`, import.meta.url))}`;
const GAMES = ['connect-four', 'order-and-chaos', 'nim'].map(moduleOf);

const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern
    async ({}, use) => {
      const server = await new Server().start(...GAMES);
      await use(server);
      await server.close();
    },
    { scope: 'worker' },
  ],
});

const faultsOn = async ({ page }: User) => (await new AxeBuilder({ page }).analyze()).violations;

test('a press anywhere in a column drops a disc, and the game is kept and reviewed @phone', async ({
  user,
}) => {
  await user.open();
  await user.start('Connect Four', 'Human', 'Human');
  for (const [at, square] of ['a6', 'b3', 'a1', 'b6', 'a4', 'b1', 'a6'].entries()) {
    await user.press(user.target(square));
    await expect(user.moves.nth(at)).toHaveText(square[0]!);
  }
  await expect(user.status).toHaveText('Player 1 wins');
  await expect(user.target('a4')).toHaveAccessibleName('a4, X, Player 1, winning line, last move');
  await user.page.reload();
  await user.press(user.page.getByRole('link', { name: 'History' }));
  await user.press(user.page.getByRole('link', { name: 'Review Connect Four' }));
  await expect(user.button(/^Key moment at move/).first()).toBeVisible();
});

test('a square with two moves asks which, by mouse and by keyboard @desktop', async ({ user }) => {
  const { keyboard } = user.page;
  await user.open();
  await user.start('Order and Chaos', 'Human', 'Human');
  await user.press(user.target('c3'));
  expect(await faultsOn(user)).toEqual([]);
  await user.press('c3o');
  await expect(user.target('c3')).toHaveAccessibleName('c3, O, last move');

  await user.target('c4').focus();
  for (const key of ['ArrowRight', 'Enter', 'Escape']) await keyboard.press(key);
  await expect(user.target('d4')).toBeFocused();
  await keyboard.press('ArrowRight');
  // The same key twice in quick succession would be a double press.
  await keyboard.press('Space');
  await expect(user.button('e4x')).toBeFocused();
  await keyboard.press('ArrowRight');
  await keyboard.press('Enter');
  await expect(user.moves).toHaveText(['c3o', 'e4o']);
  await expect(user.target('e4')).toBeFocused();
});

test('a game with no board is played against a bot from its list of moves @phone', async ({
  user,
}) => {
  await user.open();
  await user.press('Play Nim');
  const legal = user.page.getByRole('group', { name: 'Legal moves' }).getByRole('button');
  await expect(legal).toHaveCount(3 + 4 + 5);
  expect(await faultsOn(user)).toEqual([]);
  const open = legal.and(user.page.locator('[aria-disabled=false]')).last();
  const result = user.status.filter({ hasText: OVER });
  for (let played = 0; ; played += 2) {
    await open.or(result).waitFor();
    if (await result.isVisible()) break;
    await user.press(open);
    await user.moves.nth(played).waitFor();
  }
  await expect(user.status).toHaveText(/wins$/);
});

test('with My level chosen, a game that has no ladder still starts @desktop', async ({ user }) => {
  await user.open();
  await user.press(user.page.getByText('My level', { exact: true }));
  await expect(user.button('Play Nim')).toHaveAccessibleDescription(/^Unrated, against Medium/);
  await user.press('Play Nim');
  await expect(user.page.getByRole('list', { name: 'Players' })).toContainText('Medium');
});

test('a link to a file loads nothing @desktop', async ({ user }) => {
  const asked: string[] = [];
  user.page.on('request', (request) => asked.push(request.url()));
  await user.open('#game=module:./games/other.js');
  await expect(user.page.getByRole('alert')).toContainText('unknown game "module"');
  expect(asked.filter((url) => url.includes('other.js'))).toEqual([]);
});

test('a page that is kept for use offline gives way to one with the games, and back @desktop', async ({
  browser,
}) => {
  const context = await browser.newContext({ serviceWorkers: 'allow' });
  let run = new Run(['web', '--no-browser', '--port', '0']);
  try {
    const address = (await run.printed(/http:\S+\s/)).trim();
    const user = new User(await context.newPage(), address, false);
    const restart = async (...games: string[]) => {
      await run.kill();
      run = new Run(['web', '--no-browser', '--port', new URL(address).port, ...games]);
      await run.printed(/http:/);
      await user.page.goto('about:blank');
      await user.page.goto(address);
    };
    await user.open();
    await user.page.waitForFunction(() => navigator.serviceWorker.controller !== null);

    await restart(moduleOf('connect-four'));
    await user.press('Play Connect Four');
    await user.press(user.target('d1'));
    await expect(user.moves).toHaveCount(2);

    await restart();
    await expect(user.page.getByText('A saved game of "connect4" is kept as it is')).toBeVisible();
  } finally {
    await run.kill();
    await context.close();
  }
});
