import { expect, test } from 'vitest';
import { plainVerdict } from '../../../test/plain-renju.js';
import { findPosition } from '../../../test/random-games.js';
import { seededRandom } from '../../random.js';
import { after } from '../../testing.js';
import { foulAt } from './forbidden.js';

/** Black plays these squares, and White answers far away in the corners. */
function blackOn(squares) {
  const far = ['a1', 'o1', 'a15', 'o15', 'c1', 'm1', 'c15', 'm15', 'a3', 'o3'];
  return after(
    'renju',
    squares.split(' ').flatMap((square, at) => [square, far[at]]),
  );
}

test.each([
  ['f8 g8 h6 h7', 'a double three, f8-g8-h8 and h8-h7-h6'],
  ['e8 f8 g8 h5 h6 h7', 'a double four, e8-f8-g8-h8 and h8-h7-h6-h5'],
  ['e8 g8 i8 k8', 'a double four, e8-g8-h8-i8 and g8-h8-i8-k8'],
  ['e8 f8 i8 k8 l8', 'a double four, e8-f8-h8-i8 and h8-i8-k8-l8'],
  ['d8 e8 f8 j8 k8 l8', 'a double four, d8-e8-f8-h8 and h8-j8-k8-l8'],
  ['e8 f8 g8 i8 j8', 'an overline, e8-f8-g8-h8-i8-j8'],
])('after %s, h8 is refused as %s', (squares, reason) => {
  const position = blackOn(squares);
  expect(position.legalMoves).not.toContain('h8');
  expect(() => position.play('h8')).toThrow(`h8 is forbidden for Black: it makes ${reason}`);
});

test('a five wins whatever else the stone makes, and a four with a three is legal', () => {
  expect(blackOn('e8 f8 g8 i8 h5 h6 h7 h9 h10').play('h8').outcome).toEqual({ winner: 1 });
  expect(blackOn('e8 f8 g8 h6 h7').play('h8').outcome).toBeNull();
});

test('White may play on a forbidden point, and wins with an overline', () => {
  const waiting = blackOn('f8 g8 h6 h7').play('m12');
  expect(waiting.details.forbidden.map(({ square }) => square)).toEqual(['h8']);
  expect(waiting.legalMoves).toContain('h8');
  const end = after('renju', 'a1 e8 o1 f8 a15 g8 o15 i8 c1 j8 m1 h8');
  expect(end.outcome).toEqual({ winner: 2 });
  expect(end.winningLines).toEqual([['e8', 'f8', 'g8', 'h8', 'i8', 'j8']]);
});

test('the game is drawn when Black has no legal point', () => {
  const end = findPosition(
    'renju:size=7',
    ({ outcome, board }) => outcome?.winner === null && board.flat().includes(null),
  );
  expect(end.previous.turn).toBe(2);
  expect(end.details.forbidden).toHaveLength(end.board.flat().filter((cell) => !cell).length);
});

test('the fast test agrees with a plain one over crowded boards', () => {
  const random = seededRandom(1);
  const seen = { overline: 0, 'double four': 0, 'double three': 0 };
  for (let boards = 0; boards < 300; boards++) {
    const [width, height] = [7 + (boards % 9), 15 - (boards % 5)];
    const [black, white] = [0.2 + random() * 0.25, random() * 0.2];
    const cells = Uint8Array.from({ length: width * height }, () => {
      const lot = random();
      return lot < black ? 1 : lot < black + white ? 2 : 0;
    });
    const board = Array.from({ length: height }, (_, row) =>
      [...cells.subarray(row * width, (row + 1) * width)].map((cell) => cell || null),
    );
    const empty = [...cells.keys()].filter((square) => cells[square] === 0);
    const plain = empty
      .map((square) => plainVerdict(board, [Math.floor(square / width), square % width]))
      .map((verdict) => (verdict === 'five' ? null : verdict));
    expect(empty.map((at) => foulAt({ width, height }, cells, at)?.reason ?? null)).toEqual(plain);
    for (const reason of plain) if (reason) seen[reason]++;
  }
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(100);
});
