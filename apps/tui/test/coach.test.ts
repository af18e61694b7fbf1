import { expect, test } from 'vitest';
import { inarow, scratchFolder } from './command.js';
import { click, expectScreen, KEYS, open, PEOPLE, Terminal, type } from './screen.js';

const { enter, escape, right } = KEYS;

/** Ada, as O, has answered the centre with an edge, which loses. */
const LOSING = 'play -p minimax:depth=9 -p human --name Hal --name Ada --moves b2,a2,a3,c1,c3';

async function lose(home) {
  const terminal = await open(LOSING, { home });
  await type(terminal, 'b3');
  await terminal.shows('Hal wins');
  return terminal;
}

/** Plays the puzzle on the screen to its end by the coach's own hints. */
async function followHints(terminal) {
  while (!terminal.text.includes('Well done')) {
    await terminal.press(
      'x',
      (text) => /Coach[^]*x show the move/.test(text) && !text.includes('is right'),
    );
    await terminal.press('x', '★');
    await terminal.press(enter, (text) => /Well done|is right[^]*x hint/.test(text));
  }
}

test('a game is lost, reviewed and put right, and then a puzzle is solved', async () => {
  const terminal = await lose(scratchFolder());
  await terminal.press('r', 'Turning point');
  expect(terminal.text).toContain('Move 2 of 7');
  expect(terminal.text).toContain('▸1 a2??');
  expect(terminal.text).toContain('★ better');
  expect(terminal.text).toMatch(/─◆─/);

  await terminal.press('r', /a2 \[\w\d\]/);
  await terminal.press(right, /a2 \w\d \[\w\d\]/);
  await terminal.press(escape, 'Move 2 of 7');
  const axis = terminal.find('◆');
  await terminal.press(Terminal.click({ ...axis, x: 78 }), 'Move 7 of 7');
  expect(terminal.text).toContain('O 1 blunder');
  await terminal.press(KEYS.down, 'Move 2 of 7');

  await terminal.press('t', 'Mistake 1 of 1');
  await type(terminal, 'c2');
  await terminal.shows('Refutation');
  await click(terminal, 'enter retry', '› ▏');
  await type(terminal, 'a1');
  await terminal.shows('Well done');
  await click(terminal, 'enter done', 'Turning point');

  await terminal.press(escape, 'Hal wins');
  await terminal.press(escape, 'Back to the game');
  await click(terminal, 'Home', 'Quick play');
  await click(terminal, 'Puzzles', 'Streak: 0');
  await click(terminal, '  Tic-tac-toe', 'Difficulty');
  await followHints(terminal);
  expect(terminal.text).toContain('enter next');
});

test('inarow puzzle sets the puzzle of its seed, and solving it begins a streak', async () => {
  const home = scratchFolder();
  const { stdout } = await inarow(['puzzle', 'tictactoe', '--seed', '1', '--json']);
  const puzzle = JSON.parse(stdout);
  const terminal = await open('puzzle tictactoe --seed 1', { home });
  await terminal.shows(`win in ${puzzle.turns} turn`);
  for (let move = puzzle.solutions.at(-1); ;) {
    await type(terminal, move);
    await terminal.shows(new RegExp(`Well done|${move} is right`));
    if (terminal.text.includes('Well done')) break;
    const moves = terminal.text.match(/(?<=││ +\d\. (\w\d +)?)[abc]\d/g);
    const flags = ['--game', 'tictactoe', '--moves', moves.join(), '--time', '100000', '--json'];
    move = JSON.parse((await inarow(['analyse', ...flags])).stdout).best;
  }
  expect(terminal.lines[0]).toContain('Streak: 1');
  await terminal.press(escape, 'Quick play');
  await click(terminal, 'Puzzles', 'Streak: 1');
  await click(terminal, '  Tic-tac-toe', 'Difficulty');
  await terminal.press('>', 'That ends your streak of 1.');
  await terminal.press('n', /Streak: 1[^]*to move and/);
});

test('the menu sets puzzles of one motif, and shows the rating that they give', async () => {
  const terminal = await open('', { home: scratchFolder() });
  await click(terminal, 'Puzzles', 'Streak: 0');
  await click(terminal, 'Motifs of Tic-tac-toe', 'Your rating: none yet');
  await click(terminal, 'Defences', 'and hold');
  await terminal.shows('Motif: Defences');
  await followHints(terminal);
  const [, rating] = terminal.text.match(/Your rating: (\d+)/);
  await terminal.press(escape, new RegExp(`Your rating: ${rating}[^]*Forks`));
});

test('the drill sets the mistakes of a lost game', async () => {
  const home = scratchFolder();
  const empty = await open('puzzle --drill', { home });
  await empty.shows('no mistake left');
  await (await lose(home)).kill();

  const terminal = await open('puzzle --drill', { home });
  await terminal.shows('played a2 here');
  await type(terminal, 'c3');
  await terminal.shows('1 mistake put right');
});

test('a hint gives the idea, then the move under the cursor, and the history notes it', async () => {
  const terminal = await open(`play ${PEOPLE} --moves b2,a2,a3`);
  await terminal.press('x', 'x show the move');
  expect(terminal.text).not.toMatch(/Play 9|★/);
  await terminal.press('x', '★ hint');
  expect(terminal.text).toContain('★ the hint');
  await terminal.press(enter, 'Bob plays 9');
  expect(terminal.text).not.toContain('Hint');
  await terminal.press('u', 'Bob to move');
  await terminal.press(escape, 'Back to the game');
  await click(terminal, 'Home', 'Quick play');
  await click(terminal, 'History', '* Played with hints and undo.');
});

test('threat marks are off until asked for, and in Quarto are on the pieces that lose', async () => {
  const terminal = await open(`play quarto ${PEOPLE} --moves TWCH,a3,TBQD,b3,TWQD,c3`);
  expect(terminal.text).not.toContain('??');
  await terminal.press('z', 'Threats');
  const isMarked = (piece) => {
    const board = terminal.lines.map((line) => line.slice(0, 62));
    const y = board.findIndex((line) => line.includes(piece));
    return board[y + 1].slice(board[y].indexOf(piece)).startsWith(' ??');
  };
  expect(['TWCD', 'TBQH', 'SWCH', 'SBQD'].map(isMarked)).toEqual([true, true, false, false]);
  await terminal.press('z', (text) => !text.includes('??'));
});

test('the analysis view rates every move, follows tried moves, and leaves the game alone', async () => {
  const terminal = await open(`play ${PEOPLE} --moves b2,a3,c3,a1,a2,c2,b3`);
  await terminal.press('v', /─ Engine ─[^]*nodes/);
  await expectScreen(terminal, 'analysis');
  await type(terminal, 'c1');
  await terminal.shows(/X wins in 1[^]*Tried: c1/);
  await terminal.press('y', 'Ada wins');
  await terminal.press('u', 'Ada to move');
  await terminal.press(escape, /Bob to move.*Ada plays 2/);
});
