import { newGame, seededRandom } from '@inarow/engine';
import { describe, expect, test } from 'vitest';
import { transcript } from '../../test/served.js';
import { readRule } from '../gomocup-rules.js';
import { GomocupBoard } from './gomocup-board.js';
import { moveOn } from './gomocup-move.js';

/** It takes a win, and else stops one. */
const BLOCKER = 'minimax:depth=2';
const OVER = 'ERROR the game on this board is already over';
const owned = (points, owner) => points.match(/\S+/g)?.map((point) => `${point},${owner}`) ?? [];
const board = (own, theirs) => ['BOARD', ...owned(own, 1), ...owned(theirs, 2), 'DONE'];
const row = (columns, y = 7) => [...columns].map((x) => `${x},${y}`).join(' ');
/** Stones that make no line. */
const apart = (count) => Array.from({ length: count }, (_, at) => `${2 * at},14`).join(' ');

async function answer(rule, own, theirs, player = BLOCKER) {
  const script = ['START 15', `INFO rule ${rule}`, ...board(own, theirs)];
  return (await transcript('gomocup', script, { player }))[1];
}

describe('INFO rule', () => {
  // 3,7 makes six, and 4,0 is the only block of the opponent's four.
  const [SIX, THREAT] = [row('01245'), `${row('0123', 0)} 9,9`];

  test.each([
    [0, '3,7'],
    [1, '4,0'],
    [4, '4,0'],
    [5, '4,0'],
    [8, '3,7'],
    [9, '4,0'],
  ])('%i decides whether Black wins with six', async (rule, move) => {
    expect(await answer(rule, SIX, THREAT)).toBe(move);
  });

  test('4 lets White win with six', async () => {
    expect(await answer(4, SIX, `${THREAT} 11,11`)).toBe('3,7');
  });

  test.each([8, 9])('%i gives nothing for a five that is blocked at both ends', async (rule) => {
    expect(await answer(rule, `${row('1234')} 9,9 11,11`, `${row('0123', 0)} 0,7 6,7`)).toBe('4,0');
  });

  test("8 has the brain stop the opponent's six, and 9 lets play go on after one", async () => {
    expect(await answer(8, apart(5), SIX, 'random')).toBe('3,7');
    expect(await answer(8, apart(6), row('012345'))).toBe(OVER);
    expect(await answer(9, apart(6), row('012345'))).toMatch(/^\d+,\d+$/);
  });

  test('may come at any time, and outlasts START and RESTART', async () => {
    const ask = board(SIX, THREAT);
    const script = ['INFO rule 1', 'START 15', ...ask, 'RESTART', ...ask, 'START 15', ...ask];
    const said = await transcript('gomocup', [...script, ...ask.toSpliced(3, 0, 'INFO rule 0')], {
      player: BLOCKER,
    });
    expect(said.filter((line) => line !== 'OK')).toEqual(['4,0', '4,0', '4,0', '3,7']);
  });

  test('is that of the game that was named, until the manager gives one', async () => {
    const script = ['START 15', ...board(SIX, THREAT), 'INFO rule 0', ...board(SIX, THREAT)];
    expect(await transcript('gomocup', script, { game: 'renju', player: BLOCKER })).toEqual([
      'OK',
      '4,0',
      '3,7',
    ]);
  });

  test('4 keeps Black off a forbidden point, even the only block', async () => {
    const [own, theirs] = ['5,7 6,7 7,5 7,6 2,2', '3,3 4,4 5,5 6,6 14,0'];
    expect(await answer(0, own, theirs)).toBe('7,7');
    expect(await answer(4, own, theirs)).toMatch(/^(?!7,7$)\d+,\d+$/);
  });
});

describe('a board that no game reaches', () => {
  test.each([0, 1, 4, 8, 9])('has its win taken and its threat met under rule %i', async (rule) => {
    expect(await answer(rule, row('3456'), '')).toMatch(/^[27],7$/);
    expect(await answer(rule, '', row('0123'))).toBe('4,7');
    expect(await answer(rule, apart(7), row('0123'))).toBe('4,7');
  });

  test('reaches the player with no stone added', async () => {
    const stones = new Map(['a1', 'c1', 'e5'].map((square) => [square, 2]));
    let seen;
    await moveOn(
      new GomocupBoard(newGame('gomoku:size=5').game, readRule('0'), stones),
      (asked) => {
        seen = asked;
        return Promise.resolve('b1');
      },
    );
    expect(seen.setup).toBe('....x/...../...../...../x.x..,turn=2');
  });

  test('keeps its stones under the pro opening', async () => {
    const script = ['START 15', ...board(row('3456'), '')];
    const said = await transcript('gomocup', script, { game: 'gomoku:opening=pro' });
    expect(said[1]).toMatch(/^[27],7$/);
  });

  test('is played on with TURN', async () => {
    const script = ['START 15', ...board('', row('012')), 'TURN 14,14', 'TURN 14,14'];
    const said = await transcript('gomocup', script);
    expect(said.map((line) => line.startsWith('ERROR'))).toEqual([false, false, false, true]);
  });

  test('gets its last point', async () => {
    const script = ['START 3', ...board('0,0 1,0 0,1 2,1 1,2', '2,0 1,1 2,2')];
    expect(await transcript('gomocup', script, { game: 'tictactoe' })).toEqual(['OK', '0,2']);
  });
});

test.each([
  ['standard', '1'],
  ['renju', '4'],
  ['caro', '9'],
])('the shuffled stones of a crowded game of %s give the player its board', async (rule, code) => {
  const random = seededRandom(1);
  for (let game = 0; game < 25; game++) {
    let position = newGame(`mnk:size=9,k=5,rule=${rule}`);
    for (let tries = 0; tries < 60 + game; tries++) {
      const { legalMoves } = position;
      const next = position.play(legalMoves[Math.floor(random() * legalMoves.length)]);
      if (!next.outcome) position = next;
    }
    const stones = position.moves
      .map((move) => ({ move, key: random() }))
      .sort((one, other) => one.key - other.key)
      .map(({ move }) => [move, position.at(move) === position.turn ? 1 : 2]);
    let seen;
    await moveOn(new GomocupBoard(position.game, readRule(code), new Map(stones)), (asked) => {
      seen = asked;
      return Promise.resolve(asked.legalMoves[0]);
    });
    expect([seen.board, seen.legalMoves]).toEqual([position.board, position.legalMoves]);
  }
});
