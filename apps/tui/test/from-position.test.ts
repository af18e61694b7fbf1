import { expect, test } from 'vitest';
import { inarow, scratchFolder } from './command.js';
import { open, PEOPLE, type } from './screen.js';

/** Whoever moves wins at once: X with c3, or O with c2. */
const BOARD = 'xx./oo./x..';

test('play --board starts at the diagram, which a resumed game still has', async () => {
  const home = scratchFolder();
  const flags = `play --board ${BOARD} --turn 2 ${PEOPLE}`.split(' ');
  const { stdout } = await inarow(flags, { home, input: 'b1\nundo\nc1\n' });
  expect(stdout).toMatch(/Bob plays b1[^]*Taken back\. The board is as it was set up/);
  expect((await inarow(['play', '--resume'], { home, input: 'c3\n' })).stdout).toContain(
    'Ada wins',
  );
});

test('a bot plays from the diagram, here and at a server', async () => {
  for (const command of ['play -p human -p hard', 'invite --port 0 -p hard -p hard']) {
    const { stdout } = await inarow(`${command} --board ${BOARD} --turn 2`.split(' '));
    expect(stdout).toMatch(/Set up as xx\.[^]* c2[^]* wins\./);
  }
});

test.each([
  ['play --board xxx/ooo/...', 'the position is impossible'],
  ['play --turn 2', '--board'],
  [`play --board ${BOARD} --turn 2 --moves c2`, 'the game is over in this position'],
  [`play --resume --board ${BOARD}`, '--board sets up a new game'],
  [`invite --port 0 --board ${BOARD} --rated`, 'cannot be rated'],
])('%s is refused', async (line, cause) => {
  const { status, stderr } = await inarow(line.split(' '));
  expect([status === 0, stderr]).toEqual([false, expect.stringContaining(cause)]);
});

test("the list of moves leaves seat 1's place blank when seat 2 moves first", async () => {
  const terminal = await open(`play --board x../.../... ${PEOPLE}`);
  await type(terminal, 'b2 c1');
  await terminal.shows(/1\. \.\.\. +5[^]*2\. 9/);
});
