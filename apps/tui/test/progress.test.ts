import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inarow, scratchFolder } from './command.js';
import { click, KEYS, open, type } from './screen.js';

const { up, down, left, right, enter, escape } = KEYS;

/** Perfect play answers a1 with b2 and a2 with a3, and then b1 fails to block c1. */
const loseToHard = (home) =>
  inarow(['play', '-p', 'human', '-p', 'hard'], { home, input: 'a1\na2\nb1\n' });

const progressOf = async (home) =>
  JSON.parse((await inarow(['progress', '--json'], { home })).stdout);

async function resign(terminal, wanted) {
  await terminal.press(escape, 'Back to the game');
  await click(terminal, 'Resign', 'Press y or n');
  await terminal.press('y', wanted);
}

test('My level plays the ladder, and after a loss the next rung is at the new rating', async () => {
  const terminal = await open();
  await click(terminal, 'My level', /Tic-tac-toe +none yet[^]*scale of bots[^]*You play Ladder/);
  const first = Number(/You play Ladder (\d+)/.exec(terminal.text)[1]);
  await terminal.press(enter, `ladder ${first}`);
  await type(terminal, 'b2');
  await terminal.shows(/1\. 5 +\d/);
  await resign(terminal, 'Your rating');
  const [, rating, change] = /Your rating: (-?\d+)\? \((-\d+)\)/.exec(terminal.text).map(Number);
  expect(rating).toBeLessThan(first);
  expect(Math.abs(rating - change - first)).toBeLessThanOrEqual(5);

  // The bot now moves first.
  await click(terminal, 'enter next at my level', /Player 1 to move.* plays/);
  expect(terminal.text).toContain(`ladder ${Math.max(0, Math.round(rating / 10) * 10)} `);
  await terminal.press('x', 'x show the move');
  await resign(terminal, /Played with hints, so it[^]*not rated/);
  await terminal.press(escape, 'Back to the game');
  await click(terminal, 'Home', 'Quick play');
  await click(terminal, 'My level', new RegExp(`Tic-tac-toe +${rating}\\?`));
});

test("the form's ladder ends at the top of the game, also when the board changes", async () => {
  const terminal = await open();
  await click(terminal, 'New game', 'Modes');
  await click(terminal, 'Gomoku', 'Played by');
  await click(terminal, 'Medium', /Rated \d+ on a scale\s+of\s+bots/);
  await terminal.press(right.repeat(3), '‹ Ladder ›');
  await terminal.press(down, /Easy \d+, Medium \d+.*This is a scale\s+of\s+bots/);
  const [, rung, top] = /‹ (\d+) of (\d+) ›/.exec(terminal.text).map(Number);
  await terminal.press(left.repeat(rung / 50), `‹ 0 of ${top} ›`);
  await terminal.press(left, `‹ ${top} of ${top} ›`);

  await terminal.press(KEYS.home + down + down + left + left, /In a row to win +‹ 3 ›/);
  await terminal.press(KEYS.end + up.repeat(5), /‹ \d+ of/);
  const [, fitted, lower] = /‹ (\d+) of (\d+) ›/.exec(terminal.text).map(Number);
  expect(lower).toBeLessThan(top);
  expect(fitted).toBe(lower);
  await terminal.press(enter, `ladder ${lower}`);
});

test('Progress follows another window, and leads to puzzles and to practice', async () => {
  const home = scratchFolder();
  const terminal = await open('progress', { home });
  await terminal.shows('Play a game at your level to begin');
  await loseToHard(home);
  await terminal.shows(/1 mistake to[^]*missed once/);
  expect(terminal.text).toMatch(/Rating +\d+\? +1 game, not settled[^]*Accuracy +\d+% +1 game/);
  expect(terminal.text).toMatch(/\d+ [▁-█╌ ]+ (Easy|Medium|Hard) /);

  const [, motif] = /1 +([A-Z][\w ]+), missed once/.exec(terminal.text);
  await click(terminal, 'missed once', `Motif: ${motif}`);
  await terminal.press(escape, 'missed once');
  await terminal.press('p', 'played b1 here');
  expect(terminal.text).not.toContain('turned or mirrored');
  await type(terminal, 'c3');
  await terminal.shows('Not that');
  await terminal.press(escape, '1 mistake to');
  await click(terminal, '1 mistake to', 'turned or mirrored');
});

test('Export all carries the rating and the practice, however often it is imported', async () => {
  const [home, elsewhere] = [scratchFolder(), scratchFolder()];
  await loseToHard(home);
  const drill = await inarow(['puzzle', '--drill'], { home, input: 'c1\n' });
  expect(drill.stdout).toContain('The next one comes back in');
  const before = await progressOf(home);
  expect(before).toMatchObject({ due: 0, games: { 0: { rating: { points: { length: 1 } } } } });

  const source = await open('', { home });
  await click(source, 'History', 'r review');
  await source.press('a', 'Exported to');
  for (let time = 0; time < 2; time++) {
    const terminal = await open('', { home: elsewhere });
    await click(terminal, 'History', 'i import');
    await terminal.press('i', 'File or moves');
    await terminal.press(join(home, 'history.inarow') + enter, /Imported|already/);
    await terminal.press(KEYS.ctrlC);
    await terminal.exited;
  }
  // Had the schedule been left behind, the mistake would be due.
  expect(await progressOf(elsewhere)).toEqual(before);
});

test('in plain lines, progress names a game at my level, which ends with the rating', async () => {
  const home = scratchFolder();
  const { stdout } = await inarow(['progress'], { home });
  expect(stdout).toMatch(
    /^Tic-tac-toe.*\n {2}Rating: none yet\n[^]*No practice is due.\n.*scale of bots/,
  );
  const command = /At your level: inarow (play tictactoe .*)/.exec(stdout)[1].split(' ');
  const game = await inarow(command, { home, input: 'b2\nresign\n' });
  const [, rating] = /Your rating: (-?\d+\?) \(-\d+\)\.\n$/.exec(game.stdout);
  expect((await inarow(['progress'], { home })).stdout).toContain(`Rating: ${rating} (1 game`);
});
