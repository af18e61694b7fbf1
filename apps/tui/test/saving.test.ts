import { readRecords } from '@inarow/engine';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inarow, scratchFolder, start } from './command.js';
import { click, expectScreen, KEYS, open, PEOPLE, type } from './screen.js';

const PLAY = ['play', ...PEOPLE.split(' ')];
const MATCH = 'matches/20300101000000000-abc.inarow';

const read = (...path) => readFileSync(join(...path), 'utf8');
const movesIn = (...path) => readRecords(read(...path)).value.map(({ position }) => position.moves);

function homeWith(files) {
  const home = scratchFolder();
  mkdirSync(join(home, 'matches'));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(home, name), text);
  return home;
}

/** The screen without the board, on which the cursor may rest anywhere. */
const standing = ({ lines }) => lines.map((line) => line.replace(/^[╭│╰].{49}/, ''));

test('after kill -9, --resume and Continue bring back the whole match', async () => {
  const home = scratchFolder();
  const names = '--name "A\\d]a[ --name שרה🐙';
  const terminal = await open(`play -p human -p human ${names} --marker 龍 --wins 3`, { home });
  await type(terminal, 'a1 a2 b1 b2 c1');
  await click(terminal, 'next round', 'Round 2');
  await type(terminal, 'a3 c3');
  await terminal.press(KEYS.left + KEYS.down, 'square 5');
  await terminal.press(KEYS.enter, 'plays 5');
  const before = standing(terminal);
  await terminal.kill('SIGKILL');

  const resumed = await open('play --resume', { home });
  expect(standing(resumed)).toEqual(before);
  await expectScreen(resumed, 'resumed');
  await resumed.kill('SIGKILL');
  const continued = await open('', { home });
  await click(continued, 'Continue', 'Round 2');
  expect(continued.text).toBe(resumed.text);
});

test('a bot whose turn it was moves after a resume from a file, which goes on in that file', async () => {
  const home = homeWith({ 'game.inarow': '[Game "tictactoe"] [Bot2 "simple"] a3 a1 b2 b1 c3' });
  const { stdout } = await inarow(['play', '--resume', 'game.inarow', '--save', 'game.inarow'], {
    home,
  });
  expect(stdout).toContain('plays c1');
  expect(movesIn(home, 'game.inarow')).toEqual([['a3', 'a1', 'b2', 'b1', 'c3', 'c1']]);
});

const LOST_TWICE = ['play', '-p', 'human', '-p', 'hard', '--wins', '5', '--seed', '1'];
const storedRounds = (home) =>
  readdirSync(join(home, 'matches')).map((name) => movesIn(home, 'matches', name).length);

test('a match that goes to another machine and back is stored once, in the history and in its file', async () => {
  const [here, there] = [scratchFolder(), scratchFolder()];
  const [file, older] = [join(here, 'match.inarow'), join(here, 'older.inarow')];
  await inarow([...LOST_TWICE, '--save', file], { home: here, input: 'resign\nresign\nb2\n' });
  cpSync(file, older);
  await inarow(['play', '--resume', file, '--save', file], { home: there, input: 'resign\n' });
  for (const from of [file, file, older]) await inarow(['play', '--resume', from], { home: here });
  await inarow(['play', '--resume', '--save', file], { home: here });
  expect([storedRounds(here), storedRounds(there), movesIn(file).length]).toEqual([[4], [4], 4]);

  const terminal = await open('', { home: here });
  await click(terminal, 'History', '4 games');
  await terminal.shows('0-0-3');
});

test('new players do not take over a finished round when it is resumed', async () => {
  const home = homeWith({
    'won.inarow': '[Game "tictactoe"] [Bot2 "easy"] [Wins "2"] a1 a2 b1 b2 c1',
  });
  await inarow(
    ['play', '--resume', 'won.inarow', '--save', 'won.inarow', '-p', 'human', '-p', 'hard'],
    { home },
  );
  expect(read(home, 'won.inarow').match(/\[Bot.*/g)).toEqual(['[Bot2 "easy"]', '[Bot1 "hard"]']);
});

test('an untouched board can be resumed, but never in place of an unfinished game', async () => {
  const home = scratchFolder();
  const resumed = async () => (await inarow(['play', '--resume'], { home })).stdout;
  expect((await inarow(['play', 'quarto'], { home })).stdout).toContain('--resume');
  expect(await resumed()).toContain('Quarto');
  await inarow(PLAY, { home, input: 'b2\n' });
  expect((await inarow(['play', 'quarto'], { home })).stdout).not.toContain('--resume');
  expect(await resumed()).toContain('Moves so far: b2');
});

test('a window follows what another plays in its match, and says so', async () => {
  const home = scratchFolder();
  const terminal = await open(`play ${PEOPLE} --moves b2`, { home });
  await inarow(['play', '--resume'], { home, input: 'a1\nresign\n' });
  await terminal.shows('went on in another window');
  expect([terminal.text.includes('Ada resigned'), storedRounds(home)]).toEqual([true, [1]]);
});

test('a record never starts the program that it names', async () => {
  const home = homeWith({
    'game.inarow': '[Game "tictactoe"] [Bot1 "module:./bot.mjs"]',
    'bot.mjs': "(await import('node:fs')).writeFileSync('ran', '');",
  });
  const { stdout } = await inarow(['play', '--resume', 'game.inarow'], { home });
  expect(stdout).toContain('which a saved game cannot start');
  expect(readdirSync(home)).not.toContain('ran');
});

test('two copies at once keep both games, in the history and in one --save file', async () => {
  const home = homeWith({ 'all.inarow': '[Game "quarto"] TBQD\n' });
  const copies = [0, 1].map(() => start([...PLAY, '--save', 'all.inarow'], { home }));
  await Promise.all(copies.map(({ prints }) => prints(/to move/)));
  copies[0].child.stdin.end('a1\na2\n');
  copies[1].child.stdin.end('c3\nc2\n');
  await Promise.all(copies.map(({ finished }) => finished));

  const games = [
    ['a1', 'a2'],
    ['c3', 'c2'],
  ];
  expect(movesIn(home, 'all.inarow').sort()).toEqual([['TBQD'], ...games]);
  const saved = readdirSync(join(home, 'matches')).flatMap((name) =>
    movesIn(home, 'matches', name),
  );
  expect(saved.sort()).toEqual(games);
});

test('arenas and matches that save to one file at once keep every game', async () => {
  const home = homeWith({});
  const bots = ['tictactoe', '-p', 'random', '-p', 'random', '--save', 'all.inarow'];
  const arena = ['arena', ...bots, '--games', '200'];
  const match = ['play', ...bots, '--wins', '3'];
  const runs = await Promise.all([arena, match, arena, match].map((run) => inarow(run, { home })));
  expect(runs.map(({ status, stderr }) => [status, stderr])).toEqual(Array(4).fill([0, '']));
  const rounds = runs.flatMap(({ stdout }) => stdout.match(/^Round \d+:/gm) ?? []);
  const records = readRecords(read(home, 'all.inarow')).value;
  expect(records.filter(({ result }) => result !== null)).toHaveLength(400 + rounds.length);
  expect(records).toHaveLength(400 + rounds.length);
});

test.each([
  ['play', '--save'],
  ['play', '--resume'],
  ['arena tictactoe -p random -p random', '--save'],
])('inarow %s refuses a --log that is its %s', async (line, flag) => {
  const home = homeWith({});
  const run = await inarow([...line.split(' '), flag, 'new', '--log', './new'], { home });
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('the same file') });
  expect(readdirSync(home)).not.toContain('new');
});

test('--save refuses to write over a file that is not games', async () => {
  const home = homeWith({ 'notes.txt': 'Buy milk\nand eggs\n' });
  const { status } = await inarow([...PLAY, '--save', 'notes.txt'], { home });
  expect(status).toBe(2);
  expect(read(home, 'notes.txt')).toBe('Buy milk\nand eggs\n');
});

test('a folder that cannot be written gives one warning, and play goes on', async () => {
  const home = homeWith({ file: '' });
  const env = { INAROW_HOME: join(home, 'file', 'below') };
  const { status, stdout, stderr } = await inarow(PLAY, { home, env, input: 'b2\na1\n' });
  expect(status).toBe(0);
  expect(stderr).toMatch(/^inarow: Games and settings cannot be saved .*\n$/);
  expect(stdout).toContain('Bob plays a1');
  expect(stdout).not.toContain('--resume');

  const terminal = await open(`play ${PEOPLE}`, { home, env });
  await terminal.shows('cannot be saved');
  await type(terminal, 'b2 a1');
  expect(terminal.text).not.toContain('cannot be saved');
});

test('damaged files are set aside, and the app starts', async () => {
  const home = homeWith({ [MATCH]: '[Game "tictactoe"] b2 b2', 'settings.json': '{"vers' });
  const terminal = await open('', { home });
  await terminal.shows('could not be read');
  expect(terminal.text).toContain('Quick play');
  const kept = readdirSync(home, { recursive: true }).filter((name) => name.includes('.damaged-'));
  expect(kept.sort().map((name) => read(home, name))).toEqual([
    '[Game "tictactoe"] b2 b2',
    '{"vers',
  ]);
});

test('the files of a newer version are refused, and left as they are', async () => {
  const files = {
    [MATCH]: '[Game "tictactoe"] [FormatVersion "99"] b2',
    'settings.json': '{"version":2,"preferences":{"theme":["new"]}}',
  };
  const home = homeWith(files);
  const terminal = await open('', { home });
  await terminal.shows('needs a newer');
  expect(terminal.text).not.toContain('Continue');
  await click(terminal, 'Settings', 'Theme');
  await terminal.press(KEYS.right, '‹ Dark ›');
  await terminal.press(KEYS.ctrlC);
  await terminal.exited;
  for (const flag of ['--resume', '--save']) {
    const refusal = await inarow(['play', flag, MATCH], { home });
    expect(refusal).toMatchObject({ status: 2, stderr: expect.stringContaining('newer') });
  }
  for (const [name, text] of Object.entries(files)) expect(read(home, name)).toBe(text);
});

// Every release must open these files. Add a folder for a new format, and never change an old one.
test('a match and settings saved in format 1 open', async () => {
  const home = scratchFolder();
  cpSync(new URL('fixtures/format-1', import.meta.url), home, { recursive: true });
  const terminal = await open('', { home });
  await click(terminal, 'New game', 'Zoë against Bob against Easy');
  await terminal.press(KEYS.escape, 'Continue');
  await click(terminal, 'Continue', 'Round 2');
  await expectScreen(terminal, 'format-1');
});

test('a long match that was killed in layout 2 opens whole, with its redo', async () => {
  const home = scratchFolder();
  cpSync(new URL('fixtures/layout-2', import.meta.url), home, { recursive: true });
  const { stdout } = await inarow(['play', '--resume'], { home, input: 'redo\n' });
  expect(stdout).toMatch(/^Round 22: Bob .*\n[^]*The last move is now a1/m);
  expect(storedRounds(home)).toEqual([22]);
});
