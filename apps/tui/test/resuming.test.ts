import { readRecords } from '@inarow/engine';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inarow, scratchFolder, start } from './command.js';
import { click, KEYS, open, PEOPLE, type } from './screen.js';

const PLAY = ['play', ...PEOPLE.split(' ')];
const RESUME = ['play', '--resume'];

const read = (...path) => readFileSync(join(...path), 'utf8');
const movesIn = (...path) =>
  readRecords(read(...path)).value.map(({ position }) => position.moves.join(' '));
const stored = (home) => readdirSync(join(home, 'matches')).map((name) => join('matches', name));

test('a rematch with new players goes behind the finished match in its file', async () => {
  const home = scratchFolder();
  await inarow([...PLAY, '--wins', '1', '--save', 'f'], { home, input: 'b2\nresign\n' });
  const before = read(home, 'f');
  await open('play --resume f --save f -p easy -p human', { home });
  expect(read(home, 'f').startsWith(before)).toBe(true);
  expect(movesIn(home, 'f')).toHaveLength(2);
});

test('moves after going back to an older file are stored, even those that were played before', async () => {
  const home = scratchFolder();
  await inarow([...PLAY, '--save', 'older'], { home, input: 'b2\n' });
  await inarow(RESUME, { home, input: 'a1\na2\nresign\n' });
  expect((await inarow([...RESUME, 'older'], { home })).stdout).not.toContain('is saved');
  expect((await inarow([...RESUME, 'older'], { home, input: 'a1\n' })).stdout).toContain(
    'is saved',
  );
  expect((await inarow(RESUME, { home })).stdout).toContain('Moves so far: b2 a1\n');
});

test('players that were edited in a file are the ones that play on', async () => {
  const home = scratchFolder();
  await inarow([...PLAY, '--save', 'f'], { home, input: 'b2\na1\n' });
  writeFileSync(join(home, 'f'), read(home, 'f').replace('"Bob"]', '"Cy"]\n[Bot2 "easy"]'));
  const { stdout } = await inarow([...RESUME, 'f', '--save', 'f'], { home });
  expect(stdout).toContain('Cy (O, easy)');
  expect(stored(home)).toHaveLength(1);
  for (const file of ['f', ...stored(home)]) {
    expect(read(home, file)).toMatch(/"Cy"[^]*Bot2 "easy"[^]*Assisted "level"/);
  }
});

test('a game is not called saved after a move that could not be stored', async () => {
  const home = scratchFolder();
  const terminal = await open(`play ${PEOPLE}`, { home });
  await type(terminal, 'b2');
  // A folder in the place of the unfinished file makes the writes of a match fail, and no others.
  mkdirSync(join(home, 'matches', '.inarow-saving'));
  await type(terminal, 'a1');
  await terminal.press(KEYS.tab, /a1/);
  await terminal.press(KEYS.escape, 'Back to the game');
  await terminal.press(KEYS.end, 'The game is not saved');
  terminal.press(KEYS.ctrlC);
  await terminal.exited;
  expect(terminal.output).not.toContain('Your game is saved');
});

test('plain mode follows another window while it waits, and ends with the game', async () => {
  const home = scratchFolder();
  const first = start([...PLAY, '--moves', 'b2'], { home });
  await first.prints(/to move/);
  await inarow(RESUME, { home, input: 'a1\n' });
  await first.prints(/another window[^]*Ada \(X\) to move/);
  first.child.stdin.write('a2\n');
  await first.prints(/Ada plays a2/);
  await inarow(RESUME, { home, input: 'resign\n' });
  expect(await first.finished).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Bob resigned'),
    stderr: '',
  });
  expect(stored(home).map((file) => movesIn(home, file))).toEqual([['b2 a1 a2']]);
});

test('after Home and Continue, a match keeps its --save file and its program', async () => {
  const home = scratchFolder();
  writeFileSync(
    join(home, 'bot.mjs'),
    'export default { chooseMove: ({ position }) => position.legalMoves.toSorted()[0] };',
  );
  const terminal = await open('play -p human -p module:./bot.mjs --save f', { home });
  await type(terminal, 'b2');
  await terminal.shows('plays 7');
  await terminal.press(KEYS.escape, 'Back to the game');
  await click(terminal, 'Home', 'Quick play');
  await click(terminal, 'Continue', 'plays 7');
  await type(terminal, 'c1');
  await terminal.shows('plays 4');
  expect(movesIn(home, 'f')).toEqual(['b2 a1 c1 a2']);
});

test('closing the menu leaves a seat as another window has changed it', async () => {
  const home = scratchFolder();
  const terminal = await open('play -p easy -p human --moves b2', { home });
  await terminal.press(KEYS.escape, 'Back to the game');
  await inarow([...RESUME, '-p', 'human', '-p', 'human'], { home, input: 'a1\n' });
  await terminal.shows('another window');
  await click(terminal, 'Back to the game', 'esc menu');
  await type(terminal, 'c3');
  expect(read(home, stored(home)[0])).not.toContain('Bot1');
});
