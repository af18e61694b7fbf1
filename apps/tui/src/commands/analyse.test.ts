import { expect, test } from 'vitest';
import { inarow, jsonLines } from '../../test/command.js';

async function analysis(game, moves, ...flags) {
  const { stdout } = await inarow([
    'analyse',
    '--game',
    game,
    '--moves',
    moves,
    '--json',
    ...flags,
  ]);
  return JSON.parse(stdout);
}

const THOROUGH = ['--time', '100000'];

test('every move is rated, best first, and the search stops once all are proven', async () => {
  const { best, value, moves } = await analysis('tictactoe', 'a1 a2 b1 b2', ...THOROUGH);
  expect({ best, value }).toEqual({ best: 'c1', value: 'win' });
  expect(moves[0]).toEqual({ move: 'c1', chance: 1, value: 'win', winIn: 1, line: ['c1'] });
  expect(moves.map((move) => move.value)).toEqual(['win', 'draw', 'loss', 'loss', 'loss']);
});

test('--nodes and --seed repeat exactly, and --lines keeps the best', async () => {
  const run = () =>
    analysis('ultimate:won=closed', 'e5 d6', '--nodes=2000', '--seed=3', '--lines=2');
  const [first, second] = await Promise.all([run(), run()]);
  expect(first.moves).toHaveLength(2);
  expect(first.value).toBeNull();
  expect({ ...first, ms: 0 }).toEqual({ ...second, ms: 0 });
});

test('a diagram is analysed for the seat of --turn, with the depth and the speed', async () => {
  const board = ['--game=tictactoe', '--board=xx./.../o.o', '--turn=2'];
  const { stdout } = await inarow(['analyse', ...board, ...THOROUGH]);
  expect(stdout).toMatch(/^Best: b1, a proven win \(depth \d+, [\d,]+ nodes in .* nodes\/s\)$/m);
});

test('a finished game has no best move', async () => {
  const input = '[Game "tictactoe"]\na1 a2 b1 b2 c1';
  const { stdout } = await inarow(['analyze', '-', '--json'], { input });
  expect(jsonLines(stdout)).toMatchObject([{ best: null, moves: [] }]);
});

test('the table names the proof, and --tree adds a line for each root', async () => {
  const moves =
    'SWQD a4 SBQD b4 TWCD c4 SWCH d4 SBCD a3 TBCH b3 TWCH d3 TWQD b2 SBCH c2 TBQH d2 TBCD a1 SWQH b1 SWCD d1 TWQH';
  const args = ['analyse', '--game', 'quarto', '--moves', moves, '--tree', ...THOROUGH];
  const { stdout } = await inarow(args);
  expect(stdout).toMatch(/^Best: \w+, a proven \w+ /m);
  expect(stdout.split('\n')).toContain('ROOT:<14,15,C>-(<6,6,U>-(<8,16,C>)<8,6,U,Q!>) -1');
});
