import { expect, test } from 'vitest';
import { historyOf } from '../../position.js';
import { after } from '../../testing.js';
import { withoutOpening } from './sides.js';

const turnsOf = (end) => historyOf(end).map(({ turn }) => turn);

test.each([
  ['pro', 225 - 25, 'j10', 'k8'],
  ['longpro', 225 - 49, 'k11', 'l8'],
])('%s starts in the centre, and sends Black’s second stone away', (opening, count, near, far) => {
  const game = `gomoku:opening=${opening}`;
  expect(after(game).legalMoves).toEqual(['h8']);
  expect(() => after(game, 'h9')).toThrow('starts in the centre, on h8');
  expect(after(game, 'h8').legalMoves).toHaveLength(224);
  expect(after(game, 'h8 h9').legalMoves).toHaveLength(count);
  expect(() => after(game, `h8 h9 ${near}`)).toThrow('outside the central');
  expect(after(game, `h8 h9 ${far} g8 i8`).details.step).toBeNull();
});

test.each([
  ['swap', 'white g8 g9', [1, 1, 1, 2, 2, 1, 2], 1],
  ['swap', 'black g8 g9', [1, 1, 1, 2, 1, 2, 1], 2],
  ['swap2', 'more g8 g9 white f8', [1, 1, 1, 2, 2, 2, 1, 1, 2], 2],
  ['swap2', 'more g8 g9 black f8', [1, 1, 1, 2, 2, 2, 1, 2, 1], 1],
])(
  'under %s, after three stones and %s, the seats move in this order',
  (opening, moves, turns, black) => {
    const end = after(`gomoku:opening=${opening}`, `h8 h9 j8 ${moves}`);
    expect(turnsOf(end)).toEqual(turns);
    expect(end.details.black).toBe(black);
    expect(['h8', 'h9', 'j8', 'g8', 'g9'].map((square) => end.at(square))).toEqual([1, 2, 1, 2, 1]);
  },
);

test('the winner is a seat, whichever colour it took', () => {
  const end = after('gomoku:opening=swap', 'h8 a1 h9 black a2 h10 a3 h11 a4 h12');
  expect(end.outcome).toEqual({ winner: 2 });
  expect(withoutOpening(end).outcome).toEqual({ winner: 1 });
});

test('renju’s limits follow the colour, not the seat', () => {
  const position = after('renju:opening=swap', 'f8 a1 g8 black o1 h6 a15 h7 o15');
  expect(position.turn).toBe(2);
  expect(() => position.play('h8')).toThrow('double three');
});

test.each([
  ['swap', 'h8 black', 'a stone has to be placed before black can be chosen'],
  ['swap', 'h8 h9 j8 more', 'a colour has to be chosen first; play black or white'],
  ['swap2', 'h8 h9 j8 g8', 'play black, white or more'],
  ['swap2', 'h8 h9 j8 blak', 'play black, white or more'],
  ['swap2', 'h8 h9 j8 more g8 g9 more', 'play black or white'],
  ['swap2', 'h8 h9 j8 white black', 'the colours are already chosen'],
  ['pro', 'white', '"white" is not a square'],
])('under %s, %s is refused', (opening, moves, reason) => {
  expect(() => after(`gomoku:opening=${opening}`, moves)).toThrow(reason);
});

test('no stone wins before the colours are chosen', () => {
  const position = after('tictactoe:opening=swap2', 'a1 a2 b1 more b2');
  expect(() => position.play('c1')).toThrow('c1 would win before the colours are chosen');
});
