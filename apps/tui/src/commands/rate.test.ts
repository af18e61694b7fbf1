import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ladderOf } from '@inarow/ai/catalogue';
import { newGame, readRecords } from '@inarow/engine';
import { expect, test } from 'vitest';
import { inarow, scratchFolder } from '../../test/command.js';
import { ratingLines } from './rate-text.js';

const GAME = 'ultimate:won=closed';
const ladder = ladderOf(newGame(GAME).game);

test('a weak bot is led down the ladder, whatever the jobs, and its games are saved', async () => {
  const home = scratchFolder();
  const args = ['rate', GAME, '-p', 'random', '--games', '23', '--seed', '1', '--json'];
  const { stdout } = await inarow([...args, '--save', 'games'], { home });
  const rated = JSON.parse(stdout);
  expect(rated).toMatchObject({ ...ladder, games: 24, interrupted: false });
  expect(rated.rungs[0].rating).toBeLessThan(ladder.top / 8);
  expect(rated.high).toBeLessThan(ladder.top / 4);
  const records = readRecords(readFileSync(join(home, 'games'))).value;
  expect(records.map(({ tags }) => tags.GameNumber - 1)).toEqual([...Array(24).keys()]);
  expect((await inarow([...args, '--jobs', '2'])).stdout).toBe(stdout);
});

test('a bot that forfeits every game is below the scale', async () => {
  const home = scratchFolder();
  writeFileSync(join(home, 'bot.mjs'), 'export default { chooseMove: () => "z9" };');
  const args = ['rate', 'tictactoe', '-p', 'module:bot.mjs', '--games', '12', '--margin', '60000'];
  const { status, stdout, stderr } = await inarow(args, { home });
  expect(status).toBe(0);
  expect(stdout).toContain('is off the scale: weaker than random play, 0.\nIt forfeited 12 games');
  expect(stderr).toContain('game 10: module:bot.mjs forfeits: illegal move');
});

test.each([
  [{ rating: 420, low: 350, high: 490 }, 'Hal is rated 420 (95% interval 350 to 490).'],
  [{ rating: 920, low: 850, high: 990 }, 'It may be above the scale'],
  [{ low: 900, offScale: 'above' }, 'Hal is off the scale: stronger than its top, 900.'],
  [{ low: 700 }, 'Hal has won every game, so its rating is above 700.'],
])('%j is put in words', (placement, words) => {
  const rated = { player: 'Hal', top: 900, levels: {}, rungs: [], forfeits: 0 };
  const unknown = { rating: null, low: null, high: null, offScale: null };
  expect(ratingLines({ ...rated, ...unknown, ...placement }).join('\n')).toContain(words);
});

test.each([
  [['tictactoe'], 'name one bot to rate'],
  [['mnk:size=5,players=3', '-p', 'easy'], 'has no ladder'],
  [['tictactoe', '-p', 'easy', '--clock', '2d'], 'only an online game'],
])('%j is refused', async (args, message) => {
  const run = await inarow(['rate', ...args]);
  expect(run).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});
