import { expect, test } from 'vitest';
import {
  cellsOf,
  expectScreen,
  KEYS,
  open,
  PEOPLE,
  SLOW_BOT,
  steady,
  Terminal,
  type,
} from './screen.js';

const THREE = `${PEOPLE} -p human --name Cy`;
const QUARTO = 'TWCH,a3,SBQH,c1,TBQD,b3,SWCD,a2,TWQD';

test.each([
  ['mode-0', `--mode 0 ${PEOPLE} --moves b2,a1`],
  ['mode-3', `--mode 3 ${THREE} --marker 🐙 --moves c3,b2,a1,d4`],
  ['mode-6', `--mode 6 ${THREE} --marker 龍 --marker 👍🏽 --moves e5,d4,f6,e6,a1`],
  ['gomoku', `gomoku ${PEOPLE} --marker 🐙 --moves h8,i9,a1,o15`],
  ['ultimate', `ultimate ${PEOPLE} --moves 44,40,04,48,84,42,24,41,14,43,33`],
  ['quarto', `quarto ${PEOPLE} --moves ${QUARTO}`],
  ['quarto-ascii', `quarto ${PEOPLE} --moves ${QUARTO} --ascii`],
])('%s fits 80x24', async (name, flags) => {
  const terminal = await open(`play ${flags}`);
  expect(terminal.text).not.toContain('more ');
  await expectScreen(terminal, name);
});

test('wide markers leave every rule of the grid in its column', async () => {
  const terminal = await open(
    `play --mode 6 ${THREE} --marker 🐙 --marker 龍 --moves a9,b9,c9,a1,i1`,
  );
  const rulesIn = (y) =>
    Array.from({ length: 80 }, (_, x) => x).filter((x) => terminal.cell(x, y).getChars() === '│');
  const inBoard = (y) => rulesIn(y).filter((x) => x < 50);
  const [top, middle, bottom] = ['│ 9', '│ 5', '│ 1'].map((edge) => inBoard(terminal.find(edge).y));
  expect(middle).toHaveLength(10);
  expect([top, bottom]).toEqual([middle, middle]);
});

test('a board too big for the window says so, and scrolls with the cursor', async () => {
  const terminal = await open(`play mnk:size=20,k=5 ${PEOPLE} --wins 3`, { rows: 16 });
  await terminal.press('a1', 'more ↑ ·');
  await expectScreen(terminal, 'scrolled');
});

test('a window that is too small says so, and the game is there when it grows', async () => {
  const terminal = await open(`play ${PEOPLE} --moves b2`);
  const before = terminal.text;
  terminal.resize(30, 8);
  await terminal.shows('The window is too small');
  terminal.resize(80, 24);
  await terminal.shows((text) => text === before);
});

test('a resize while a bot thinks redraws cleanly, and keys and quit still work', async () => {
  const terminal = await open(`play gomoku -p ${SLOW_BOT} -p human --name Hal --name Ada`);
  const before = steady(terminal);
  terminal.resize(120, 40);
  await terminal.shows(
    () => terminal.lines[37].length === 120 && terminal.lines[39].includes('help'),
  );
  await expectScreen(terminal, 'thinking-large');
  terminal.resize(80, 24);
  await terminal.shows(() => steady(terminal) === before);
  await type(terminal, 'h8');
  await terminal.shows("it is Hal's turn");
  await terminal.press(KEYS.ctrlC);
  expect(await terminal.exited).toMatchObject({ exitCode: 0 });
});

test('a key repaints the rows that changed, and never clears the screen', async () => {
  const terminal = await open(`play gomoku ${PEOPLE}`);
  const sent = terminal.output.length;
  await terminal.press('#', '› #');
  const painted = terminal.output.slice(sent);
  expect(painted).toContain('Ada');
  expect(painted).not.toContain('Score');
  expect(terminal.output).not.toContain('[2J');
});

test('Tab switches the squares between numbers and coordinates', async () => {
  const terminal = await open(`play ${PEOPLE}`);
  const corner = terminal.find(' 1 ');
  await terminal.press(KEYS.tab, 'a3');
  expect(terminal.find('a3').y).toBe(corner.y);
});

test('Quarto is played by mouse, and a win names the shared attribute', async () => {
  const terminal = await open(`play quarto:call=manual ${PEOPLE} --moves ${QUARTO}`);
  expect(terminal.lines[23]).toContain('! Quarto!');
  await terminal.press('!', 'there is no Quarto to call');
  await terminal.press(Terminal.click(terminal.find(' 6 ')), 'Bob to give');
  await terminal.press(Terminal.click(terminal.find('TBCH')), 'Ada to place TBCH');
  await terminal.press(Terminal.click(terminal.find(' 7 ')), 'Ada to give');
  await terminal.press('!', 'Quarto! Four tall pieces in row 3.');
  await expectScreen(terminal, 'quarto-won');
});

const coloursOf = (terminal) =>
  new Set(cellsOf(terminal).flatMap((cell) => [cell.getFgColor(), cell.getBgColor()]));

test('NO_COLOR leaves no colour, and the winning line still stands out', async () => {
  const won = `play ${PEOPLE} --moves a1,a2,b1,b2,c1`;
  const terminal = await open(won, { env: { NO_COLOR: '1' } });
  expect(coloursOf(terminal)).toEqual(new Set([-1]));
  const lit = (y) => Boolean(terminal.cell(terminal.find(' 2 ').x, y).isInverse());
  expect([4, 10, 16].map(lit)).toEqual([false, false, true]);
});

test('each theme has colours of its own, and auto follows what the terminal answers', async () => {
  const looks = ['', '--theme light', '--colour-blind'];
  const [auto, light, blind] = await Promise.all(
    looks.map((look) => open(`play ${PEOPLE} ${look}`)),
  );
  const red = (terminal) => terminal.cell(1, 0).getFgColor();
  expect(new Set([auto, light, blind].map(red)).size).toBe(3);
  await auto.press('\x1b]11;rgb:ffff/ffff/ffff\x07', () => red(auto) === red(light));
});
