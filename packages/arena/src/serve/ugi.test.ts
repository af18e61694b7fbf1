import { newGame } from '@inarow/engine';
import { expect, test } from 'vitest';
import { eventually } from '../../test/bots.js';
import { served, transcript } from '../../test/served.js';

const ERROR = expect.stringMatching(/^info string error: /);
const BESTMOVE = expect.stringMatching(/^bestmove [a-z]\d+$/);

test('the handshake names the engine and its option', async () => {
  expect(await transcript('ugi', ['ugi', 'isready'])).toEqual([
    'id name inarow 1.2.3 simple',
    'id author the inarow authors',
    'option name GameSpec type string default mnk:size=3x3,k=3,players=2',
    'ugiok',
    'readyok',
  ]);
});

test.each(['tictactoe', 'ultimate', 'quarto:call=manual'])(
  'a runner that knows no rules can play a whole game of %s',
  async (game) => {
    const { send, ask } = served('ugi');
    send(`setoption name GameSpec value ${game}`, 'uginewgame');
    let position = newGame(game);
    while ((await ask('query gameover')) === 'response false') {
      expect(await ask('query p1turn')).toBe(`response ${position.turn === 1}`);
      position = position.play((await ask('go movetime 5')).replace('bestmove ', ''));
      send(`position startpos moves ${position.moves.join(' ')}`);
    }
    const { winner } = position.outcome;
    expect(await ask('query result')).toBe(`response ${winner ? `p${winner}win` : 'draw'}`);
  },
);

test.each([
  ['startpos', 'true', 'none'],
  ['fen moves b2', 'false', 'none'],
  ['fen .../.../...,turn=2', 'false', 'none'],
  ['fen oo./.../...,turn=1 moves b2 c3', 'true', 'p2win'],
  ['fen a1,b1,a2 moves b2 a3', 'false', 'p1win'],
  ['fen a1,b1,a2,b2,c3,b3', 'true', 'p2win'],
  ['startpos moves b2 a3 a1 c3 b3 b1 c2 a2 c1', 'false', 'draw'],
])('position %s has p1turn %s and result %s', async (position, p1turn, result) => {
  const said = await transcript('ugi', [`position ${position}`, 'query p1turn', 'query result']);
  expect(said).toEqual([`response ${p1turn}`, `response ${result}`]);
});

test('a diagram is played from, and an impossible one leaves the position as it was', async () => {
  const script = ['position fen oo./.../...,turn=2', 'go', 'position fen xxx/ooo/...', 'go'];
  expect(await transcript('ugi', script)).toEqual([
    'bestmove c3',
    expect.stringContaining('error: the position is impossible: X and O each have a winning line'),
    'bestmove c3',
  ]);
});

test.each(['max', 'mcts', 'medium'])('%s blocks under every form of go', async (player) => {
  const limits = [
    '',
    'movetime 50',
    'depth 2',
    'nodes 5000',
    'movetime 10 movestogo 5',
    'wtime 1 btime 9000 winc 0 binc 9 movestogo 1',
    'p1time 1 p2time 9000 p1inc 0 p2inc 9',
  ];
  const script = ['position fen a1,b2,a2', ...limits.map((limit) => `go ${limit}`)];
  const said = await transcript('ugi', script, { player });
  expect(said).toEqual(limits.map(() => 'bestmove a3'));
});

test.each(['infinite', 'movetime 9000000', 'depth 100', 'nodes 1000000000'])(
  'isready and stop are answered during go %s',
  async (limit) => {
    const { send, said } = served('ugi', { game: 'gomoku', player: 'max' });
    send('position startpos moves h8 a1', `go ${limit}`, 'isready');
    await eventually(() => expect(said).toEqual(['readyok']));
    send('isready');
    await eventually(() => expect(said).toEqual(['readyok', 'readyok']));
    send('stop', 'isready');
    await eventually(() => expect(said.slice(2)).toEqual([BESTMOVE, 'readyok']));
  },
);

test.each(['movetime soon', 'sideways 1', 'ponder depth 2', 'depth'])(
  'go %s gets an error, and a move all the same',
  async (words) => {
    expect(await transcript('ugi', [`go ${words}`])).toEqual([ERROR, BESTMOVE]);
  },
);

test.each([
  ['ultimate:won=closed', 'movetime 20'],
  ['gomoku', 'nodes 500'],
  ['quarto', 'movetime 20'],
  ['tictactoe', 'depth 3'],
])('in %s, go %s tells of the search behind its move', async (game, limit) => {
  const { ask, thoughts } = served('ugi', { game, player: 'max' });
  const [, move] = (await ask(`go ${limit}`)).split(' ');
  const fields = 'depth \\d+ score (cp|mate) -?\\d+ nodes \\d+ time \\d+';
  expect(thoughts.at(-1)).toMatch(new RegExp(`^info ${fields} pv ${move}( \\w+)*$`));
});

test('go infinite holds its move until stop, even if it was found at once', async () => {
  const { ask } = served('ugi');
  expect(await ask('go infinite', 'isready')).toBe('readyok');
  expect(await ask('isready')).toBe('readyok');
  expect(await ask('stop')).toEqual(BESTMOVE);
});

test.each([['go infinite'], ['go depth 100'], ['go movetime 9000000', 'quit', 'isready']])(
  'a script that ends with %s gets its move, and the engine ends',
  async (...script) => {
    const said = await transcript('ugi', script, { game: 'ultimate', player: 'max' });
    expect(said).toEqual([BESTMOVE]);
  },
);

test('quit ends the engine while its input is still open', async () => {
  const { send, finished } = served('ugi');
  send('quit');
  await expect(finished).resolves.toBeUndefined();
});

test.each([
  'dance',
  '\x00\x1b[2J',
  'x'.repeat(200_000),
  'position',
  'position startpos b2',
  'position startpos moves a1 a1',
  'position fen 9/9/9',
  'query weather',
  'setoption',
  'setoption name hash value 16',
  'setoption name GameSpec value chess',
  'setoption name GameSpec value mnk:size=5,players=3',
])('nonsense gets an error and changes nothing: %#', async (line) => {
  const said = await transcript('ugi', ['position fen b2', line, 'query p1turn']);
  expect(said).toEqual([ERROR, 'response false']);
  expect(said[0]).toMatch(/^\P{Cc}{1,400}$/u);
});

test('a finished game has no best move, but the runner is not left waiting', async () => {
  const said = await transcript('ugi', ['position fen a1,b1,a2,b2,a3', 'go']);
  expect(said).toEqual([ERROR, 'bestmove none']);
});

test.each([
  [{ game: 'mnk:size=5,players=3' }, 'two seats'],
  [{ player: 'human' }, 'only serve a bot'],
  [{ game: 'quarto', player: 'heuristic' }, 'only k in a row'],
])('%o is refused at the start', async (options, message) => {
  await expect(served('ugi', options).finished).rejects.toThrow(message);
});
