import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inarow, scratchFolder } from './command.js';
import { click, expectScreen, KEYS, open, PEOPLE, type } from './screen.js';

const { up, down, left, right, enter, escape, backspace } = KEYS;

test('a newcomer is in a game after two keys, and the computer answers', async () => {
  const terminal = await open();
  await expectScreen(terminal, 'home');
  await terminal.press(enter, '‹ Medium ›');
  await terminal.press(enter, 'Player 1 to move');
  await terminal.press(up + enter, /1\. 2 +\d/);
});

test('the New Game form checks names and markers as they are typed, and is remembered', async () => {
  const home = scratchFolder();
  const terminal = await open('', { home });
  await click(terminal, 'New game', 'Modes');
  await expectScreen(terminal, 'new-game');
  await click(terminal, 'Ultimate', 'A won board');
  await terminal.shows('‹ closes ›');
  await terminal.press(right, '‹ stays open ›');
  await terminal.press(`${down.repeat(3)}42`, 'the name "42" needs at least one letter');
  await terminal.press(`${enter}${backspace.repeat(2)}Zoë${down}O`, 'One character');
  await terminal.press(`${down}${left}${left}${down}Bob${down}o`, 'the marker "o" is taken');
  await expectScreen(terminal, 'form-problem');
  await terminal.press(`${backspace}龍${down}${right}${down}${right}${right}`, 'to 2 wins');
  await terminal.press(enter, '龍 Bob to move');
  await expectScreen(terminal, 'ultimate-start');
  await terminal.kill();

  const again = await open('', { home });
  await click(again, 'New game', 'As last time: Ultimate');
  expect(again.text).toContain('Zoë against Bob');
});

test('Help opens at the rules of the game in play, and has keys and questions', async () => {
  const terminal = await open(`play ultimate ${PEOPLE}`);
  await terminal.press('?', 'Nine small boards');
  await expectScreen(terminal, 'help-ultimate');
  await click(terminal, 'Keys', 'Undo and redo');
  await terminal.press(right, 'in a study');
  await terminal.press(right, 'Which level should I pick?');
  await terminal.press(escape, 'Ada to move');
});

test('a past game can be stepped through, exported and played on', async () => {
  const home = scratchFolder();
  const game = await open(
    'play -p human -p minimax:depth=9 --name Ada --name Hal --moves a2,b2,c2,a1',
    { home },
  );
  await type(game, 'b3');
  await game.shows('Hal wins');
  await game.press('q');
  await game.exited;

  const terminal = await open('', { home });
  await click(terminal, 'History', '1 game');
  await expectScreen(terminal, 'history');
  await terminal.press(enter, 'Move 6 of 6');
  await terminal.press(left + left, 'Move 4 of 6');
  await expectScreen(terminal, 'replay');
  await terminal.press('e', 'Exported to');
  const exported = readdirSync(home).find((name) => name.endsWith('.inarow'));
  expect(readFileSync(join(home, exported), 'utf8')).toContain('1. a2 b2 2. c2 a1 3. b3 c3');
  await terminal.press('p', 'Ada to move');
  await type(terminal, 'c3');
  await terminal.shows('3. 3');
});

test('the menu of a game restarts it, resigns, and hands a seat to a level', async () => {
  const terminal = await open(`play ${PEOPLE} --moves b2`);
  await terminal.press(escape, 'Back to the game');
  await expectScreen(terminal, 'game-menu');
  await click(terminal, 'Restart', 'give up its 1 move?');
  await terminal.press('y', 'Ada to move');
  await terminal.press(right + 'y', 'Bob to move');
  await terminal.press(escape, 'Back to the game');
  await click(terminal, 'Resign', 'Resign for Bob?');
  await terminal.press('n', 'Back to the game');
  await terminal.press(enter, 'Resign for Bob?');
  await terminal.press('y', 'Bob resigned');
  await terminal.press('u', 'Bob to move');
  await terminal.press(escape, 'Back to the game');
  await terminal.press(down.repeat(4) + right, '‹ Easy ›');
  await terminal.press(enter, /Ada to move.*Bob plays/);
});

test('a setting takes effect at once, and is kept', async () => {
  const home = scratchFolder();
  const terminal = await open('', { home });
  await click(terminal, 'Settings', 'Theme');
  await terminal.press(down + down + left, '< ASCII >');
  await terminal.press(KEYS.ctrlC);
  await terminal.exited;
  expect((await open('', { home })).text).toMatch(/^[ -~\n]+$/);
});

test('a key that is refused says why', async () => {
  const terminal = await open(`play ${PEOPLE}`);
  await terminal.press('u', 'there is nothing to undo');
  await terminal.press('y', 'there is nothing to redo');
});

test('bots wait while the menu is open, so that a person can take a seat', async () => {
  const terminal = await open('play gomoku -p easy -p easy --name Ada');
  // The menu gains Restart with the first move, so its rows are only certain after that.
  await terminal.shows(/1\. +[a-o]\d/);
  await terminal.press(escape, 'Restart');
  await terminal.press(down + down + left, '‹ Human ›');
  await terminal.press(enter, 'Ada to move');
});

test('a day with no time is that day in every time zone', async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'old.inarow'), '[Game "tictactoe"] [Date "2027-03-05"] b2');
  await inarow(['play', '--resume', 'old.inarow'], { home });
  const terminal = await open('', { home, env: { TZ: 'America/Los_Angeles' } });
  await click(terminal, 'History', /2027-03-05 +Tic-tac-toe/);
});
