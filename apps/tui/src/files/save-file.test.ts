import { readRecords } from '@inarow/engine';
import { movedTo, readMatches, SYSTEM, writeMatch } from '@inarow/session';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { scratchFolder } from '../../test/command.js';
import { openArenaFile } from './arena-file.js';
import { withLock } from './lock.js';
import { isSameFile } from './paths.js';
import { SaveFile } from './save-file.js';

vi.mock('node:fs', async (original) => {
  const real = await original();
  return { ...real, readSync: vi.fn(real.readSync), writeSync: vi.fn(real.writeSync) };
});

const OTHER = '[Game "quarto"] TBQD {Zoë}\n';
const onUnix = test.skipIf(process.platform === 'win32');

const read = (path) => fs.readFileSync(path, 'utf8');
const movesIn = (path) => readRecords(read(path)).value.map(({ position }) => position.moves);
const matchIn = (text) => readMatches(text, SYSTEM).value.at(-1);
const fresh = (year = 2030) => matchIn(`[Game "tictactoe"] [Date "${year}"]`);
const open = (path, match, resumed = false) => SaveFile.open(path, match, resumed, expect.fail);
const withRound = (match, round) => ({ ...match, rounds: [...match.rounds, round] });

function played(match, move) {
  const round = match.rounds.at(-1);
  return { ...match, rounds: match.rounds.with(-1, movedTo(round, round.position.play(move))) };
}

function fileWith(text) {
  const folder = scratchFolder();
  const path = join(folder, 'games');
  fs.writeFileSync(path, text);
  return { folder, path };
}

test('the file follows a match through every kind of change, and a rematch goes after it', async () => {
  const { path } = fileWith(OTHER);
  const one = played(fresh(), 'b2');
  const two = withRound(one, fresh(2031).rounds[0]);
  const states = [
    ...[fresh(), one, played(one, 'a1'), one, two, played(two, 'c3')],
    { ...two, rounds: two.rounds.with(0, played(one, 'a3').rounds[0]) },
    ...[{ ...two, id: '20300101000000000-other' }, two, one],
  ];
  const file = await open(path, states[0]);
  for (const state of states) {
    file.save(state);
    expect(read(path)).toBe(OTHER + writeMatch(state));
  }
  const rematch = fresh(2040);
  file.save(rematch);
  expect(read(path)).toBe(OTHER + writeMatch(one) + writeMatch(rematch));
});

test('a move reads and writes about one round, however many rounds and games come before it', async () => {
  const { path } = fileWith(OTHER.repeat(1000));
  const start = fresh();
  const match = { ...start, rounds: Array(500).fill(start.rounds[0]) };
  const file = await open(path, match);
  file.save(match);
  vi.clearAllMocks();
  file.save(played(match, 'b2'));
  const calls = [fs.readSync, fs.writeSync].flatMap(({ mock }) => mock.results);
  const bytes = calls.reduce((sum, { value }) => sum + value, 0);
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(3 * writeMatch(match, 0).length);
});

onUnix.each(['symlinkSync', 'linkSync'])(
  'writers that take turns, one through %s, keep every game, the link and the mode',
  async (link) => {
    const { folder, path } = fileWith('[Game "quarto"] TBQD');
    const alias = join(folder, 'alias');
    fs.chmodSync(path, 0o660);
    fs[link](path, alias);
    const matches = [fresh(), fresh()];
    const files = [await open(alias, matches[0]), await open(path, matches[1])];
    const arena = await openArenaFile(path, expect.fail);
    for (const [at, move] of ['a1', 'c3', 'a2', 'c2'].entries()) {
      files[at % 2].save((matches[at % 2] = played(matches[at % 2], move)));
      arena.append('[Game "gomoku"] h8\n');
    }
    expect(movesIn(path).join(' ')).toBe('TBQD a1,a2 h8 c3,c2 h8 h8 h8');
    expect(read(alias)).toBe(read(path));
    expect(fs.statSync(path).mode & 0o777).toBe(0o660);
    expect(fs.readdirSync(folder).sort()).toEqual(['alias', 'games']);
  },
);

test.each([
  ['after other games', `Our games\r\n${OTHER}\r\n`, '[game "tictactoe"]\r\n5 7', ''],
  ['on one line with another', '[Game "tictactoe"] c3 ', '[Game "tictactoe"] b2 a1', ''],
  ['under a title', 'Our games\n\n', '[Game "tictactoe"] b2 a1\n', ''],
  ['before a game that has just been added', OTHER, '[Game "tictactoe"] b2 a1\n', OTHER],
])('a resumed match %s replaces only its own text', async (_, before, own, after) => {
  const { path } = fileWith(before + own + after);
  const match = matchIn(own);
  (await open(path, match, true)).save(played(match, 'a3'));
  expect(read(path)).toBe(before + writeMatch(played(match, 'a3')) + after);
});

test('two copies that resume one match and play differently both keep their moves', async () => {
  const match = fresh();
  const { path } = fileWith(writeMatch(match));
  const files = [await open(path, match, true), await open(path, match, true)];
  files.forEach((file) => file.save(match));
  files[0].save(played(match, 'a1'));
  files[1].save(played(match, 'c3'));
  expect(movesIn(path)).toEqual([['a1'], ['c3']]);
});

test('a file in UTF-16 keeps its games', async () => {
  const { path } = fileWith(Buffer.from(`\ufeff${OTHER}`, 'utf16le'));
  (await open(path, fresh())).save(played(fresh(), 'b2'));
  expect(movesIn(path)).toEqual([['TBQD'], ['b2']]);
  expect(read(path)).toContain('Zoë');
});

test.each([
  ['needs a newer inarow', `${OTHER}[Game "tictactoe"] [FormatVersion "99"] b2`, 0o644],
  ['b2 is taken', `${OTHER.repeat(5000)}[Game "tictactoe"] b2 b2`, 0o644],
  ['no Game tag', '1. b2 a1', 0o644],
  ['it is read-only', OTHER, 0o444],
])('play and arena both refuse a file with "%s"', async (reason, text, mode) => {
  const { path } = fileWith(text);
  fs.chmodSync(path, mode);
  const refusal = { code: 'bad-argument', message: expect.stringContaining(reason) };
  await expect(open(path, fresh())).rejects.toMatchObject(refusal);
  await expect(openArenaFile(path, expect.fail)).rejects.toMatchObject(refusal);
  expect(read(path)).toBe(text);
});

test("what a kill left is cleared away, and a user's own .lock folder is not", async () => {
  const { folder, path } = fileWith(OTHER);
  for (const name of ['games.lock', '.games.inarow-lock']) {
    fs.mkdirSync(join(folder, name));
    fs.utimesSync(join(folder, name), 1, 1);
  }
  fs.writeFileSync(join(folder, '.games.inarow-copy'), '[Ga');
  (await open(path, fresh())).save(played(fresh(), 'b2'));
  expect(movesIn(path)).toEqual([['TBQD'], ['b2']]);
  expect(fs.readdirSync(folder).sort()).toEqual(['games', 'games.lock']);
});

test('a job whose lock was taken over does not write, and is run again', () => {
  const { folder, path } = fileWith('');
  const steps = [];
  withLock(path, (confirm) => {
    if (steps.push('read') === 1) fs.utimesSync(join(folder, '.games.inarow-lock'), 1, 1);
    confirm();
    steps.push('write');
  });
  expect(steps).toEqual(['read', 'read', 'write']);
});

onUnix('paths to a file that does not exist yet are told to be the same', () => {
  const folder = scratchFolder();
  fs.symlinkSync('new', join(folder, 'link'));
  fs.symlinkSync('.', join(folder, 'here'));
  const paths = ['link', 'here/new', 'here/link', 'other'].map((name) => join(folder, name));
  const same = paths.map((path) => isSameFile(path, join(folder, 'new')));
  expect(same).toEqual([true, true, true, false]);
});
