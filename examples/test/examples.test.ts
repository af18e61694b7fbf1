import { readRecords } from '@inarow/engine';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

/** Runs an example on the built libraries, as its reader would. */
async function run(name) {
  const args = ['--import', 'tsx', `src/${name}.ts`];
  const cwd = new URL('..', import.meta.url);
  return (await promisify(execFile)(process.execPath, args, { cwd })).stdout;
}

test('a player finishes its game', async () => {
  expect(await run('player')).toMatch(/ {2}a b c\n(Draw|Seat 2 wins)\n$/);
});

test('a spectator reports every board that is won', async () => {
  const output = await run('spectator');
  const [{ position }] = readRecords(output.slice(output.indexOf('['))).value;
  const reported = Array(9).fill(null);
  for (const [, seat, board] of output.matchAll(/Seat (\d) takes board (\d)/g)) {
    reported[board] = Number(seat);
  }
  expect(reported).toEqual(position.details.owners);
});

test('a player across a socket holds the draw', async () => {
  expect(await run('socket')).toMatch(/Draw\n$/);
});

test('a searching bot outscores random', async () => {
  expect(Number(/^(.*) of 20\n$/.exec(await run('score'))[1])).toBeGreaterThan(15);
});

test('Connect Four has the known perft, and mcts wins it', async () => {
  // 7 to the 7th, less the 7 ways to overfill a column.
  expect(await run('connect-four')).toMatch(/^823536 ways[^]*Seat 1 wins/);
});
