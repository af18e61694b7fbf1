import { expect, test } from 'vitest';
import { click, expectScreen, KEYS, open, PEOPLE, SLOW_BOT, Terminal, type } from './screen.js';

const { enter, escape, down } = KEYS;

/** A key that plays nothing and is always answered, so that what came before it has been too. */
async function settle(terminal) {
  await terminal.press('\x15#', '› #▏');
  await terminal.press(KEYS.backspace, '› ▏');
}

test('three people play a match, one with an emoji marker, to its end and a rematch', async () => {
  const terminal = await open(`play --mode 3 ${PEOPLE} -p human --name Cy --marker 🐙 --wins 2`);
  await type(terminal, 'a1 a3 a5 b1 b3 b5 c1 c3 c5 d1');
  await expectScreen(terminal, 'round-won');
  await click(terminal, 'next round', 'Bob to move');
  await type(terminal, 'a3 a5 e1 b3 b5 e2 c3 c5 e3 a1 a2 e4');
  await click(terminal, 'final score', 'Match over');
  await expectScreen(terminal, 'match-over');
  await terminal.press(enter, 'Round 1');
  expect(terminal.text).toMatch(/🐙 Ada +○○ 0/);
});

test('a short move waits for Enter, since it may be the start of a longer one', async () => {
  const terminal = await open(`play gomoku ${PEOPLE}`);
  await terminal.press('a1', '› a1▏');
  await terminal.press(`0${enter}`, 'Ada plays a10');
  await terminal.press('1', '› 1▏');
  await terminal.press(`2${enter}`, 'Bob plays l15');
});

test('no shortcut takes a letter that a move needs', async () => {
  const terminal = await open(`play mnk:size=20,k=5 ${PEOPLE} --moves j10`);
  for (const letter of 'abcdefghijklmnopqrstwSTWBCQHD') {
    await terminal.press(`\x15${letter}`, `Bob to move › ${letter}▏`);
  }
});

test.each([
  ['a held Enter', () => enter.repeat(20)],
  ['a double click', (terminal) => Terminal.click(terminal.find('44')).repeat(2)],
  ['pasted lines', () => `44${enter}40${enter}04${enter}`],
  ['a paste in brackets', () => `\x1b[200~44\r40\r04\r\x1b[201~${enter}`],
])('%s makes one move, and none for the next person', async (_, keys) => {
  const terminal = await open(`play ultimate ${PEOPLE}`);
  await terminal.press(keys(terminal), 'Ada plays 44');
  await settle(terminal);
  expect(terminal.lines[22]).toMatch(/Bob to move.*Ada plays 44$/);
});

test('a double click in the menu plays no square under it, even if it slips by a cell', async () => {
  const terminal = await open(`play ${PEOPLE} --moves b2`);
  await terminal.press(escape, 'Back to the game');
  const { x, y } = terminal.find('the game');
  const clicks = Terminal.click({ x: x + 4, y }) + Terminal.click({ x: x + 5, y: y + 1 });
  await terminal.press(clicks, 'Ada plays 5');
  await settle(terminal);
  expect(terminal.lines[22]).toMatch(/Bob to move.*Ada plays 5$/);
});

test('a held Enter starts a game from the menu and plays nothing, while a held undo goes on', async () => {
  const terminal = await open();
  await terminal.press(enter.repeat(10), 'Player 1 to move');
  await settle(terminal);
  expect(terminal.text).not.toContain('1. ');

  const game = await open(`play ${PEOPLE} --moves b2,a1,c3`);
  await game.press('uuu', (text) => !text.includes('1. '));
  expect(game.lines[22]).toContain('Ada to move');
});

test('a refused move gives its reason and keeps the turn', async () => {
  const terminal = await open(`play ultimate ${PEOPLE} --moves d6`);
  await type(terminal, 'e5');
  expect(terminal.lines[22]).toContain('you must play in the top-left board (00 to 08)');
  await type(terminal, '8');
  expect(terminal.lines[22]).toContain('Bob plays 08');
});

test('a bot starts by itself in the first seat, and undo goes back to the person', async () => {
  const terminal = await open('play -p random -p human --name Hal --name Ada --seed 1');
  await terminal.shows('Ada to move');
  const before = terminal.lines[22];
  await terminal.press(enter, '2. ');
  await terminal.press('u', () => terminal.lines[22] === before);
  await terminal.press('y', '2. ');
});

test('undo while a bot thinks drops its reply, and redo starts it again', async () => {
  const terminal = await open(`play gomoku -p human -p ${SLOW_BOT} --name Ada --name Hal`);
  await terminal.press(enter, 'Hal is thinking');
  await terminal.press('u', 'Ada to move');
  await settle(terminal);
  expect(terminal.text).not.toContain('1. ');
  await terminal.press('y', 'Hal is thinking');
  await terminal.press(escape, 'Back to the game');
  await terminal.press(down.repeat(4) + KEYS.right, '‹ Human ›');
  await terminal.press(enter, 'Hal to move');
  await type(terminal, 'a1');
  expect(terminal.text).toMatch(/1\. h8 +a1/);
});

test('undoing a finished round takes its point back', async () => {
  const terminal = await open(`play ${PEOPLE} --wins 2 --moves a1,a2,b1,b2`);
  await type(terminal, 'c1');
  expect(terminal.text).toMatch(/Ada +●○ 1/);
  await terminal.press('u', /Ada +○○ 0/);
});

test('when nobody can make a line, it says so and offers a draw', async () => {
  const terminal = await open(`play ${PEOPLE} --moves b2,a3,b3,b1,a1,c3,c2`);
  expect(terminal.text).not.toContain('agree draw');
  await type(terminal, 'a2');
  expect(terminal.text).toMatch(/Nobody can make a line any more\.[^]*= agree draw/);
  await terminal.press('=', 'By agreement.');
});

test('bots can be paused, stepped and hurried, and ten draws end their match', async () => {
  // Lines of four are so few on this board that a bot which blocks never loses.
  const drawn = 'mnk:size=4x3,k=4 -p simple -p simple';
  const terminal = await open(`play ${drawn} --name Hal --name Sonny --wins 1 --seed 1`);
  await terminal.press(' ', 'space resume');
  const paused = terminal.lines[22];
  await terminal.press(
    '.',
    () => /is paused/.test(terminal.lines[22]) && terminal.lines[22] !== paused,
  );
  await terminal.press('++', 'speed: instant');
  await terminal.press(' ', 'The match is tied after 10 draws in a row');
});

test('--debug shows the tree in a pane that scrolls', async () => {
  const terminal = await open(
    'play -p human -p minimax:depth=9 --name Ada --name Hal --moves a1 --debug',
  );
  await terminal.shows(/Ada to move/);
  await expectScreen(terminal, 'tree');
  await terminal.press(KEYS.pagedown, /↑↓ 14-27 of/);
});
