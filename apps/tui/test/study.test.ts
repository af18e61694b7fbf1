import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  FROM_BROWSER,
  FROM_TERMINAL,
  withoutStudyId,
} from '../../../packages/session/test/exported-studies.js';
import { inarow, scratchFolder } from './command.js';
import { click, expectScreen, KEYS, open, PEOPLE, Terminal, type } from './screen.js';

const { enter, escape, tab, down, left, right, home: toStart, ctrlC } = KEYS;

const paste = (text) => `\x1b[200~${text}\x1b[201~`;
const hover = ({ x, y }) => `\x1b[<35;${x + 1};${y + 1}M`;

/** The rows of the board's panel, without the column beside it. */
const boardOf = ({ lines }) => lines.slice(2, -3).map((line) => line.slice(1, 49));

/** The stored studies' moves, without their tags. */
const storedMoves = (home) =>
  readdirSync(join(home, 'studies'))
    .filter((name) => name.endsWith('.inarow'))
    .map((name) => readFileSync(join(home, 'studies', name), 'utf8').split('\n\n')[1]);

async function choose(terminal, label, wanted) {
  await terminal.press('/', 'Menu');
  await click(terminal, label, wanted);
}

async function quit(terminal) {
  terminal.press(ctrlC);
  expect((await terminal.exited).exitCode).toBe(0);
}

async function openEditor(game, options) {
  const terminal = await open('study', options);
  await terminal.press('n', 'New study');
  await click(terminal, `${game}  `, 'Set up a position');
  await terminal.press(down + enter, 'Brush');
  return terminal;
}

test('a diagram with nested variations and a comment is there after a restart, and is exported', async () => {
  const home = scratchFolder();
  const terminal = await openEditor('Ultimate', { home });
  await type(terminal, 'e5');
  await terminal.press('o a1 a9\r', 'o........');
  await terminal.press('<', 'Bottom-right');
  await terminal.press('+', 'No moves yet');
  await type(terminal, 'h2 d4 a2');
  await terminal.press('uu', '[1.h2]');
  await type(terminal, 'f6 g7');
  await terminal.press('u', '[1...f6]');
  await type(terminal, 'i9');
  await terminal.press('!', 'Dubious move');
  await terminal.press('6', '[2.i9?!]');
  await terminal.press(';', 'Comment on i9');
  await terminal.press('Too slow (see g7)}', 'g7)}▏');
  // The comment is still being written.
  await quit(terminal);

  const again = await open('', { home });
  await click(again, 'Studies', /Ultimate study.*6 moves/);
  await again.press(enter, 'Ultimate · Start');
  await again.press('-', 'The engine is off');
  await click(again, '2.i9', '─ Comment');
  await expectScreen(again, 'study');
  await choose(again, 'Rename', 'present name');
  await again.press(`Corners${enter}`, /Study +Corners/);
  const shown = again.text;
  await choose(again, 'Export as .inarow', 'Exported to');
  const exported = readFileSync(join(home, 'corners.inarow'), 'utf8');
  expect(withoutStudyId(exported)).toBe(withoutStudyId(readFileSync(FROM_TERMINAL, 'utf8')));

  const elsewhere = await open(`study ${join(home, 'corners.inarow')}`);
  await elsewhere.press('-', 'The engine is off');
  await click(elsewhere, '2.i9', '─ Comment');
  expect(elsewhere.text).toBe(shown);
});

test("the browser's export opens with its diagram, variations and comment", async () => {
  const terminal = await open(`study ${FROM_BROWSER}`);
  await terminal.press('-', 'The engine is off');
  await click(terminal, 'a1?!', '─ Comment');
  await expectScreen(terminal, 'study-from-browser');
});

test('variations are walked, promoted and deleted, and undo brings them back', async () => {
  const home = scratchFolder();
  const terminal = await open('study --game tictactoe --moves b2,a1,c3 --move 1', { home });
  await terminal.press(paste('a2 b2'), 'b2 is taken');
  await terminal.press(paste('a2 2. a3'), '[2.a3]');
  await terminal.press(down, '1.b2[a1]');
  await terminal.press(down + right, '[2.a3]');
  await terminal.press('^', /1\.b2 a2[^]*├ 1\.\.\.a1 2\.c3/);
  await terminal.press(left, '[a2]');
  await terminal.press('x', 'Deleted 2 moves');
  expect(terminal.text).not.toContain('├ 1...');
  await terminal.press('z', '[a2]');
  await terminal.press(escape, /Tic-tac-toe study.*5 moves/);
  expect(storedMoves(home)).toEqual([expect.stringMatching(/b2 a2 \(.*a1 .*c3\) .*a3/)]);

  await terminal.press('x', 'with its 5 moves');
  await terminal.press('n', '1 study');
  await terminal.press('x', 'This cannot be undone');
  await terminal.press('y', '0 studies');
  expect(storedMoves(home)).toEqual([]);
});

test("two programs on one study see and keep each other's notes", async () => {
  const home = scratchFolder();
  const line = 'study --game tictactoe --moves b2';
  const [ada, bob] = [await open(line, { home }), await open(line, { home })];
  await Promise.all([ada, bob].map((each) => each.press(';', 'Comment on b2')));
  await Promise.all([ada.press('By Ada', 'By Ada▏'), bob.press('By Bob', 'By Bob▏')]);
  await Promise.all([ada, bob].map((each) => each.press(escape, '─ Moves')));
  await Promise.all([type(ada, 'a1'), type(bob, 'a2')]);
  const hasAll = (text) =>
    [/(} |\.\.\.|\[)a1/, /(} |\.\.\.|\[)a2/].every((move) => move.test(text.split('─ Moves')[1]));
  await Promise.all([ada.shows(hasAll), bob.shows(hasAll)]);
  await Promise.all([quit(ada), quit(bob)]);
  const [moves, ...others] = storedMoves(home);
  expect(others).toEqual([]);
  for (const part of ['{By Ada}', '{By Bob}', 'a1', 'a2']) expect(moves).toContain(part);
});

test('a comment with escape sequences stays text, from a file and from a paste', async () => {
  const home = scratchFolder();
  const record = '[Game "tictactoe"]\n\nb2 {a\x1b]0;owned\x07b\x1b[41mc\x9b2J} *\n';
  writeFileSync(join(home, 'notes.inarow'), record);
  const terminal = await open('study notes.inarow', { home });
  await terminal.shows(/Study +notes\b[^]*─ Comment[^]*a�\]0;owned�b�\[41mc�2J/);
  await terminal.press(';', 'Comment on b2');
  await terminal.press(paste('\r\x1b[42md'), '�[42md▏');
  await terminal.press(escape, /─ Moves[^]*─ Comment[^]*�\[42md/);
  for (const code of ['\x1b]0;owned', '\x1b[41m', '\x1b[42m', '\x9b']) {
    expect(terminal.output).not.toContain(code);
  }
});

test("gomoku's analysis marks only a few points, and the rest on request", async () => {
  const terminal = await open(`play gomoku ${PEOPLE} --moves h8,i9,g8,i8,g10,i7`);
  const emptyPoints = () => boardOf(terminal).join('').match(/·/g)?.length ?? 0;
  await terminal.press('v', 'nodes');
  expect(emptyPoints()).toBeGreaterThanOrEqual(225 - 6 - 5);
  expect(emptyPoints()).toBeLessThan(225 - 6);
  await terminal.press('%', () => emptyPoints() === 0);
  await terminal.press('-#', /The engine is off/);
  await terminal.shows(/ 8 .*X3 +X1 +O4/);
});

test('a best line is previewed by the mouse or by keys, and one press adds it', async () => {
  const terminal = await open('study --game mnk:size=4x4,k=3 --board xx../..../..../o.o. --turn 1');
  await terminal.shows(/─ Engine ─[^]*W1 c4/);
  await terminal.press(hover(terminal.find('W1 c4')), 'c4 wins in 1');
  expect(terminal.text).toMatch(/Preview[^]*No moves yet/);
  await terminal.press(hover({ x: 70, y: 18 }), '· Start');
  await terminal.press(tab + tab, 'Preview');
  await terminal.press(down, 'b1 wins in 3: b1 c4');
  // The row of the board that holds the tops of the marks on a1, b1 and c1.
  expect(boardOf(terminal)[14]).toMatch(/^ +▄▄▄ +│1▄ +▄ │ +▄▄▄/);
  await terminal.press(enter, '[1.b1]c4');
  await terminal.press(toStart, /· Start.*─ Engine ─[^]*W1 c4/);
  await click(terminal, 'W1 c4', '├[1.c4]');
});

test('in Quarto, Play it plays the square and gives the piece that was tried', async () => {
  const terminal = await open(`play quarto ${PEOPLE} --moves TWCH`);
  await terminal.press('v', 'Analysis');
  await type(terminal, 'b2 SBQD');
  await terminal.press('x', 'Moves here are only tried');
  await terminal.press(escape, /Ada to place SBQD.*Bob gives SBQD/);
});

test("at 80x24 a study draws Quarto's pieces as shapes, and still tells the depth and the speed", async () => {
  const terminal = await open('study --game quarto --board TBQD.../..../..../....,hand=SWCH');
  await terminal.shows(/─ d\d+ [\d.]+[kM]?\/s /);
  expect(terminal.text).toMatch(/4 │██████│.*\n│ +│ TBQD │/);
});

test('a copied link says that a browser needs inarow web', async () => {
  const terminal = await open('study --game tictactoe --moves b2');
  await choose(terminal, 'Copy a link', /Copied[^]*while inarow web runs[^]*moves=b2/);
});

test("a replay's analysis begins at its move with the whole game, and is saved as a study there", async () => {
  const terminal = await open();
  await terminal.press(paste('[Game "tictactoe"]\n\nb2 a1 c3 a3 *'), 'pasted');
  await terminal.press(enter, 'Move 4 of 4');
  await terminal.press(left + left, 'Move 2 of 4');
  await terminal.press('v', '1.b2[a1]2.c3 a3');
  await type(terminal, 'c1');
  await terminal.press('z', '1.b2[a1]');
  await terminal.press('+', /Study[^]*1\.b2\[a1\]2\.c3[^]*├ 2\.c1/);
  await terminal.press(escape, 'Move 2 of 4');
});

test('the editor says what is impossible, and asks before a diagram is lost', async () => {
  const terminal = await openEditor('Tic-tac-toe');
  await terminal.press(paste('xx./oo./...'), 'xx./oo./...');
  await terminal.press(Terminal.click(terminal.find('c3')), 'X already has a winning line');
  await terminal.press('=', 'xxx/oo./...,turn=2');
  await terminal.press(`${tab}c2${enter}`, '─ Impossible');
  await terminal.press('+', (text) => !text.includes('› ▏'));
  expect(terminal.text).toContain('Brush');
  await terminal.press(`d9${enter}`, '"d9" is no square');
  await terminal.press(escape, '› ▏');
  await terminal.press('uuu', 'xx./oo./...');
  await terminal.press(escape, 'This position is not saved');
  await terminal.press('n', 'xx./oo./...');
  await quit(terminal);
  expect(terminal.text.replaceAll('\n', '')).toContain('xx./oo./...,turn=1');
});

test("Quarto's editor takes pieces from the tray, and a bot plays on from there", async () => {
  const terminal = await openEditor('Quarto');
  await click(terminal, 'TBQD', '▸ TBQD');
  await click(terminal, 'a4', 'Tray · 15 left');
  await terminal.press('>', '‹ SWCH ›');
  await choose(terminal, 'Play a bot', 'You play');
  await terminal.press(enter, /Tray · 14 left[^]*to place SWCH/);
  expect(terminal.text).toContain('esc menu');
});

test('inarow study says so when it has no terminal, or the move is past the end', async () => {
  const { status, stderr } = await inarow(['study']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('needs a terminal')]);
  const args = 'study --game tictactoe --moves b2 --move 2'.split(' ');
  const terminal = new Terminal(args, { home: scratchFolder() });
  expect((await terminal.exited).exitCode).toBe(2);
  expect(terminal.output).toContain('--move 2 is past the end');
});
