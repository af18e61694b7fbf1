import { expect, test } from 'vitest';
import { newGame, playGame, PlayerError, printMoves } from './index.js';
import { after, scriptedPlayer } from './testing.js';

const position = newGame('tictactoe');
const first = { chooseMove: ({ position }) => position.legalMoves[0] };

test('sync and async players play to the end, and spectators are awaited', async () => {
  const log = [];
  const late = { chooseMove: async (request) => (log.push('asked'), first.chooseMove(request)) };
  const spectator = async ({ seat, move }) => {
    await new Promise((resolve) => setTimeout(resolve));
    log.push(`${seat}:${move}`);
  };
  const players = [scriptedPlayer('7 8 9'), late];
  const end = await playGame({ position, players, spectators: [spectator] });
  expect(end.outcome).toEqual({ winner: 1 });
  expect(log).toEqual(['1:a1', 'asked', '2:a3', '1:b1', 'asked', '2:b3', '1:c1']);
});

test('the seat to move is asked, also twice running', async () => {
  const seats = [];
  const spectators = [({ seat }) => seats.push(seat)];
  await playGame({ position: newGame('quarto'), players: [first, first], spectators });
  expect(seats.slice(0, 5)).toEqual([1, 2, 2, 1, 1]);
});

test.each([
  ['illegal-move', scriptedPlayer('b2'), 'seat 2 chose an illegal move: b2 is taken'],
  ['illegal-move', { chooseMove: () => undefined }, 'a move is a string, not undefined'],
  ['player-failed', { chooseMove: () => Promise.reject(new Error('oops')) }, 'seat 2 failed: oops'],
  ['player-failed', scriptedPlayer(''), 'its script has run out'],
])('%s names the seat and keeps the game so far', async (code, player, message) => {
  const error = await playGame({ position, players: [scriptedPlayer('b2'), player] }).catch(
    (e) => e,
  );
  expect(error).toBeInstanceOf(PlayerError);
  expect(error).toMatchObject({ code, seat: 2, message: expect.stringContaining(message) });
  expect(error.position.moves).toEqual(['b2']);
});

test('a player can read the game but not change it', () => {
  const seen = after('ultimate', 'e5');
  const attempts = [
    () => (seen.turn = 1),
    () => seen.moves.push('a1'),
    () => seen.legalMoves.pop(),
    () => (seen.board[4][4] = 2),
    () => (seen.details.owners[0] = 2),
    () => (seen.game.rules.outcome = () => 2),
    () => (Object.getPrototypeOf(seen).play = () => seen),
  ];
  for (const attempt of attempts) expect(attempt).toThrow(TypeError);
  seen.copyState().fill(0);
  expect(seen.at('e5')).toBe(1);
});

test('an abort ends the wait for a player that never answers', async () => {
  const controller = new AbortController();
  const stuck = { chooseMove: () => new Promise(() => controller.abort(new Error('enough'))) };
  const game = playGame({ position, players: [first, stuck], signal: controller.signal });
  await expect(game).rejects.toThrow('enough');
});

test('the wrong number of players is refused', async () => {
  await expect(playGame({ position, players: [first] })).rejects.toThrow('needs 2 players, not 1');
});

test('printMoves prints each move and board, then the result', async () => {
  const printed = [];
  const spectators = [printMoves((text) => printed.push(text))];
  await playGame({ position: after('tictactoe', '1 4 2 5'), players: [first, first], spectators });
  expect(printed).toEqual(['Seat 1 plays c3\n3 X X X\n2 O O .\n1 . . .\n  a b c\n', 'Seat 1 wins']);
});
