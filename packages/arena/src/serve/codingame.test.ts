import { newGame, seededRandom } from '@inarow/engine';
import { expect, test } from 'vitest';
import { served, transcript } from '../../test/served.js';

test.each([
  [undefined, 'ultimate:won=closed,tiebreak=boards', 1],
  [undefined, 'ultimate:won=closed,tiebreak=boards', 2],
  ['tictactoe', 'tictactoe', 2],
])('given %s, it plays a whole game of %s from seat %i', async (game, spec, seat) => {
  const { ask, complaints } = served('codingame', { game });
  const random = seededRandom(2);
  let position = newGame(spec);
  const { squares } = position.game;
  const cells = new Map(squares.flat().map(({ name, row, column }) => [name, `${row} ${column}`]));
  while (!position.outcome) {
    const listed = position.legalMoves.map((move) => cells.get(move));
    const move =
      position.turn === seat
        ? position.legalMoves[
            listed.indexOf(
              await ask(cells.get(position.lastMove) ?? '-1 -1', listed.length, ...listed),
            )
          ]
        : position.randomMove(random);
    position = position.play(move);
  }
  expect(complaints).toEqual([]);
});

test('nonsense is reported beside the protocol, and the turn is still answered', async () => {
  const { ask, complaints } = served('codingame', { game: 'tictactoe', player: 'heuristic' });
  const free = ['0 1', '0 2', '1 0', '1 1', '1 2', '2 0', '2 1', '2 2'];
  expect(await ask('hello', '7', '3 3', '0 0', '-4', '8', 'oops', ...free)).toBe('1 1');
  expect(complaints).toHaveLength(5);
});

test('it keeps to the moves listed, even when they are not those of its game', async () => {
  expect(await transcript('codingame', ['-1 -1', '1', '8 7'])).toEqual(['8 7']);
});
