import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inarow, scratchFolder, start } from './command.js';
import { click, KEYS, open, PEOPLE, type } from './screen.js';

const { up, right, enter, escape } = KEYS;

test('in plain mode a person loses on time to a bot, and show says so', async () => {
  const home = scratchFolder();
  const line = 'play -p human -p max --name Ada --name Hal --clock 0.3s+0 --save game.inarow';
  const game = start(line.split(' '), { home });
  game.child.stdin.write('b2\n');
  const { status, stdout } = await game.finished;
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /Time left: Ada 0:00\.3, Hal 0:00\.3\.[^]*Hal wins\. Ada ran out of time\./,
  );
  const shown = await inarow(['show', 'game.inarow'], { home });
  expect(shown.stdout).toMatch(/Clock: 0\.3s\+0\nMoves: b2 ..\nHal \(O\) wins on time/);
});

test('--save and --resume keep the clocks', async () => {
  const home = scratchFolder();
  const flags = `play ${PEOPLE} --clock 10+600 --save game.inarow`.split(' ');
  await inarow(flags, { home, input: 'b2\na1\nc3\n' });
  expect(readFileSync(join(home, 'game.inarow'), 'utf8')).toContain('[TimeControl "600+600"]');
  for (const resume of [['--resume'], ['--resume', 'game.inarow']]) {
    const { stdout } = await inarow(['play', ...resume], { home });
    expect(stdout).toMatch(/Time left: Ada (19:5\d|20:00), Bob (9:5\d|10:00)\./);
  }
});

test.each([
  ['play --clock soon', 'is not a clock'],
  ['play --clock 2d', 'only an online game'],
  ['play --resume --clock 3+2', 'cannot go with --resume'],
])('inarow %s is refused', async (line, reason) => {
  const stderr = expect.stringContaining(reason);
  expect(await inarow(line.split(' '))).toEqual({ status: 2, stdout: '', stderr });
});

test('a running clock is marked, redraws only its line, and stops behind the menu', async () => {
  const home = scratchFolder();
  const terminal = await open(`play ${PEOPLE} --clock 3+0 --save game.inarow`, { home });
  await type(terminal, 'b2 a1');
  await terminal.shows(/Ada ▸2:\d\d .* Bob {2}3:00/);
  const [written, shown] = [terminal.output.length, terminal.lines[0]];
  await terminal.shows(() => terminal.lines[0] !== shown);
  const rows = terminal.output.slice(written).match(/\[\d+;1H/g);
  expect(new Set(rows)).toEqual(new Set(['[1;1H']));

  // A clock that stops is saved with the time that the turn has used so far.
  const saved = () => readFileSync(join(home, 'game.inarow'), 'utf8');
  expect(saved()).not.toContain('TimeSpent');
  await terminal.press(escape, 'Back to the game');
  await expect.poll(saved, { timeout: 30_000 }).toContain('TimeSpent');
  await terminal.press(enter, /Ada ▸2:\d\d/);
});

test('a low clock shows tenths, and History tells of a loss on time', async () => {
  const terminal = await open(`play ${PEOPLE} --clock 0.3s+0`);
  expect(terminal.lines[0]).toMatch(/X Ada {2}0:00\.3 .* O Bob {2}0:00\.3 .* 0\.3s\+0$/);
  await type(terminal, 'b2 a1');
  await terminal.shows(/Ada {2}0:00\.0[^]*Ada ran out of time\./);
  await terminal.press(escape, 'Back to the game');
  await click(terminal, 'Home', 'Quick play');
  await click(terminal, 'History', 'Clock: 0.3s+0. Ada ran out of time.');
});

test('the New Game form offers the usual clocks, and takes any other', async () => {
  const terminal = await open();
  await click(terminal, 'New game', 'Modes');
  await click(terminal, 'Quarto', 'Played by');
  await terminal.press(up + right + right, /Clock +3\+2▏/);
  await terminal.press(`x${enter}`, '"3+2x" is not a clock');
  await terminal.press(`${KEYS.backspace}0${enter}`, /Player 1 {2}3:00.*3\+20/);
});
