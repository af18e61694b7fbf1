import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DIST, inarow, PROGRAM, scratchFolder, start } from '../../test/command.js';

const ENGINE = `"${process.execPath}" "${PROGRAM}" engine`;

test.each([
  ['quarto', `ugi:${ENGINE} -p simple`],
  ['gomoku:size=9x7', `gomocup:"${join(DIST, 'pbrain-inarow.js')}" -p heuristic`],
  ['ultimate:won=closed,tiebreak=boards', `codingame:${ENGINE} --protocol codingame -p simple`],
  ['tictactoe', `codingame:${ENGINE} tictactoe --protocol codingame`],
  ['ultimate', `ugi:${ENGINE} ultimate -p ladder:rating=900`],
  ['gomoku:size=7', `gomocup:${ENGINE} --protocol gomocup -p module:first.mjs`],
])('the arena plays whole games of %s against our own engine: %#', async (game, spec) => {
  const home = scratchFolder();
  const first = 'export default { chooseMove: ({ position }) => position.legalMoves[0] };';
  writeFileSync(join(home, 'first.mjs'), first);
  const args = ['arena', game, '-p', spec, '-p', 'random', '--games', '2', '--margin', '60000'];
  const { stdout, stderr } = await inarow([...args, '--json'], { home });
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toMatchObject({
    games: 2,
    players: [{ forfeits: 0 }, { forfeits: 0 }],
  });
});

test('it speaks UGI by default, survives nonsense, and ends with its input', async () => {
  const input = Buffer.from('\xff\xfe\x00\nposition fen a1,b2,a2\ngo', 'latin1');
  expect(await inarow(['engine'], { input })).toEqual({
    status: 0,
    stdout: expect.stringMatching(/^info string error: .*\n(info depth .*\n)+bestmove a3\n$/),
    stderr: '',
  });
});

test.each([
  ['ugi', 'quit'],
  ['gomocup', 'END'],
])('over %s, %s ends the process while its input is open', async (protocol, word) => {
  const { child, finished } = start(['engine', '--protocol', protocol]);
  child.stdin.write(`${word}\n`);
  expect(await finished).toEqual({ status: 0, stdout: '', stderr: '' });
});

test.each([
  [['--protocol', 'uci'], 'ugi, gomocup, codingame'],
  [['quarto', '--protocol', 'gomocup'], 'Gomocup is for k in a row'],
  [['-p', 'nobody'], 'unknown player'],
])('%j is refused', async (args, message) => {
  const run = await inarow(['engine', ...args]);
  expect(run).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});
