import { setImmediate } from 'node:timers/promises';
import { newGame } from '@inarow/engine';
import { expect, test } from 'vitest';
import { served, transcript } from '../../test/served.js';

const MOVE = expect.stringMatching(/^\d+,\d+$/);
const ERROR = expect.stringMatching(/^ERROR \S/);
const board = (stones) => ['BOARD', ...stones.split(' ').filter(Boolean), 'DONE'];
const FOUR = '1,0,1 2,0,1 3,0,1 4,0,1 0,0,2 9,9,2 7,9,2 5,9,2';

test('a manager can play a whole game, and another after RESTART', async () => {
  const { ask } = served('gomocup', { player: 'heuristic' });
  expect(await ask('START 20')).toBe('OK');
  for (const seat of [1, 2]) {
    let position = newGame('gomoku:size=20');
    let request = 'BEGIN';
    while (!position.outcome) {
      if (position.turn === seat) {
        const [x, y] = (await ask(request)).split(',');
        position = position.play(position.game.squares[y][x].name);
      } else {
        const index = position.board.flat().findIndex((cell, at) => !cell && at % 3 === 0);
        request = `TURN ${index % 20},${Math.floor(index / 20)}`;
        position = position.play(index + 1);
      }
    }
    expect(position.outcome.winner).toBe(seat);
    expect(await ask('RESTART')).toBe('OK');
  }
});

test('BOARD takes stones in any order, for either seat, and replaces the position', async () => {
  const script = ['START 15', 'BEGIN', ...board(FOUR), ...board(`3,9,2 ${FOUR}`)];
  expect(await transcript('gomocup', script)).toEqual(['OK', MOVE, '5,0', '5,0']);
});

test('x runs along the width after RECTSTART', async () => {
  const stones = '16,4,1 17,4,1 18,4,1 19,4,1 0,0,2 2,0,2 4,0,2 6,0,2';
  const said = await transcript('gomocup', ['RECTSTART 20,5', ...board(stones), 'TURN 4,19']);
  expect(said).toEqual(['OK', '15,4', 'ERROR "4,19" is off the board']);
});

test('TAKEBACK frees a square', async () => {
  const script = ['START 15', ...board(FOUR), 'TAKEBACK 5,0', 'TAKEBACK 0,0', 'TURN 5,0'];
  expect(await transcript('gomocup', script)).toEqual(['OK', '5,0', 'OK', 'OK', '0,0']);
});

test('k comes from the game that was named', async () => {
  const script = ['START 3', ...board('0,0,1 1,1,1 0,1,2 1,0,2')];
  expect(await transcript('gomocup', script, { game: 'tictactoe' })).toEqual(['OK', '2,2']);
});

test('ABOUT is answered, INFO never is, and letter case does not matter', async () => {
  const script = [
    'INFO folder C:\\a b',
    'INFO',
    'info timeout_turn x',
    'about',
    'start 15 15',
    'begin',
  ];
  expect(await transcript('gomocup', script)).toEqual([
    'name="inarow", version="1.2.3", author="the inarow authors"',
    'OK',
    MOVE,
  ]);
});

test.each(['2', '3', '6', '12', '-1', 'renju'])(
  'rule %s gets ERROR at the next move, until rule 0',
  async (rule) => {
    const script = [`INFO rule ${rule}`, 'START 15', 'BEGIN', ...board(''), 'INFO rule 0', 'BEGIN'];
    expect(await transcript('gomocup', script)).toEqual(['OK', ERROR, ERROR, MOVE]);
  },
);

test.each([
  ['START 21'],
  ['START 4'],
  ['START -1'],
  ['START'],
  ['RECTSTART 15'],
  ['TURN 15,0'],
  ['TURN x'],
  ['TAKEBACK 1,1'],
  board('1,1,1 1,1,2'),
  board('1,1,3'),
  board('1,1'),
  board('oops 1,1,2'),
  board(`${FOUR} 5,0,1 3,9,2`),
  ['BOARD', '1,1,2'],
  ['SWAP2BOARD', '7,7', 'DONE'],
  ['SWAP2BOARD', '7,7', '7,8', '7,7', 'DONE'],
  ['SWAP2BOARD', '7,7', '7,8', '7,15', 'DONE'],
  ['SWAP2BOARD', '7,7', '7,8', '7,9'],
])('%s %s gets ERROR, and the board stays empty', async (...lines) => {
  expect(await transcript('gomocup', ['START 15', ...lines, 'BEGIN'])).toEqual(['OK', ERROR, MOVE]);
});

test('commands out of order get ERROR', async () => {
  const script = ['BEGIN', 'TURN 1,1', 'RESTART', ...board(''), 'START 15', 'TURN 1,1'];
  const said = await transcript('gomocup', [...script, 'BEGIN', 'TURN 1,1']);
  expect(said).toEqual([ERROR, ERROR, ERROR, ERROR, 'OK', MOVE, ERROR, ERROR]);
});

test('what is not known gets UNKNOWN, once', async () => {
  const said = await transcript('gomocup', ['dance', 'START 15']);
  expect(said).toEqual(['UNKNOWN command "dance"', 'OK']);
});

test('END during a search ends the engine, with nothing more said', async () => {
  const { ask, send, finished, said } = served('gomocup', { player: 'mcts' });
  await ask('INFO timeout_turn 9000000', 'START 15', 'BEGIN');
  // The search begins in the same turn of the event loop as the OK is said.
  await setImmediate();
  send('END');
  await finished;
  expect(said).toEqual(['OK']);
});

test('a script that ends in END gets its answers first', async () => {
  const script = ['INFO timeout_turn 9000000', 'START 15', 'BEGIN', 'END', 'ABOUT'];
  expect(await transcript('gomocup', script, { player: 'mcts' })).toEqual(['OK', MOVE]);
});

test('a search is told of in a MESSAGE, also on a board that no game could reach', async () => {
  const { ask, thoughts } = served('gomocup', { player: 'max' });
  await ask('START 15');
  const move = await ask('BOARD', '3,7,1', '4,7,1', '5,7,1', '6,7,1', 'DONE');
  expect(['2,7', '7,7']).toContain(move);
  expect(thoughts).toEqual([expect.stringMatching(`^MESSAGE depth 1 score mate 1 .* pv ${move}$`)]);
});
