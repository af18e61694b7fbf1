import { describe, expect, test } from 'vitest';
import { after, DRAWN, matchOf, movesOf, PEOPLE, STARTER_WINS } from '../../test/matches.js';
import {
  apply,
  currentRound,
  endingText,
  isUnfinished,
  matchEndText,
  scoreOf,
  scoreText,
  writeMatch,
} from '../index.js';

const namesOf = (match) => currentRound(match).seats.map(({ name }) => name);
const refusalOf = (match, action) => apply(match, action, 0).error?.message;

function withRemoteSeat(match) {
  const occupant = { kind: 'remote', spec: 'human' };
  return apply(match, { type: 'reseat', seat: 2, occupant }, 0).value;
}

test('the same action at the same time gives the same match, and leaves the old one as it was', () => {
  const over = after(matchOf('quarto', PEOPLE, { wins: 1, empty: 8 }), 'resign');
  const before = writeMatch(over);
  const rematch = (now) => writeMatch(apply(over, { type: 'next', seat: 1 }, now).value);
  expect(rematch(5000)).toBe(rematch(5000));
  expect(rematch(5000)).toContain('[Date "1970-01-01T00:00:05.000Z"]');
  expect(writeMatch(over)).toBe(before);
});

test.each([
  ['b2', { type: 'move', seat: 2, move: 'b2' }, 'b2 is taken'],
  ['b2', { type: 'move', seat: 1, move: 'a1' }, "it is Bob's turn"],
  ['b2', { type: 'resign', seat: 3 }, 'there is no seat 3'],
  ['b2', { type: 'undo', seat: null }, 'only a player can do that'],
  ['b2', { type: 'draw', seat: 1 }, 'a line can still be made, so it is not a draw yet'],
  ['b2', { type: 'next', seat: 1 }, 'the round is still being played'],
  ['b2', { type: 'redo', seat: 1 }, 'there is nothing to redo'],
  ['b2 undo', { type: 'undo', seat: 1 }, 'there is nothing to undo'],
  ['b2 undo', { type: 'restart', seat: 1 }, 'the round has not begun'],
  ['resign', { type: 'move', seat: 1, move: 'b2' }, 'the round is over'],
  ['resign', { type: 'resign', seat: 2 }, 'the round is over'],
  [
    'resign',
    { type: 'reseat', seat: 2, occupant: { kind: 'bot', spec: 'max' } },
    'the round is over',
  ],
])('after %s, %o is refused', (words, action, reason) => {
  expect(refusalOf(after(matchOf('tictactoe', PEOPLE), words), action)).toBe(reason);
});

test('nobody takes a move back alone while a player is at another screen', () => {
  const match = after(withRemoteSeat(matchOf('tictactoe', PEOPLE)), 'b2 a1');
  for (const type of ['undo', 'restart']) {
    expect(refusalOf(match, { type, seat: 1 })).toBe('that needs every player to be at one screen');
  }
});

describe('undo', () => {
  test("goes back to a person's turn, and redo returns", () => {
    const match = after(
      matchOf('mnk:size=5,k=4,players=3', ['human', 'easy', 'easy']),
      '1 2 3 4 5 6',
    );
    expect(movesOf(after(match, 'undo'))).toBe('a5 b5 c5');
    expect(movesOf(after(match, 'undo undo'))).toBe('');
    const back = currentRound(after(match, 'undo undo redo redo'));
    expect([back.position.moves.length, back.redo, back.assists]).toEqual([6, [], ['undo']]);
  });

  test("is refused before a person's first move", () => {
    const match = after(matchOf('tictactoe', ['hard', 'human']), 'b2');
    expect(refusalOf(match, { type: 'undo', seat: 2 })).toBe('there is nothing to undo');
  });

  test('takes back the point of a finished round, and the match with it', () => {
    const won = after(matchOf('tictactoe', PEOPLE, { wins: 1 }), STARTER_WINS);
    expect(scoreOf(won)).toMatchObject({ end: 'wins', wins: [1, 0] });
    expect(scoreOf(after(won, 'undo'))).toMatchObject({ end: null, wins: [0, 0] });
  });

  test('and restart stop at the set-up moves', () => {
    const match = matchOf('quarto', PEOPLE, { empty: 5 });
    const start = currentRound(match).position;
    expect(refusalOf(match, { type: 'undo', seat: 1 })).toBe('there is nothing to undo');
    expect(currentRound(after(match, `${start.legalMoves[0]} restart`)).position).toBe(start);
  });

  test('cannot be redone after a new move', () => {
    const match = after(matchOf('tictactoe', PEOPLE), 'b2 a1 undo a2');
    expect([movesOf(match), currentRound(match).redo]).toEqual(['b2 a2', []]);
  });
});

describe('a match', () => {
  test('rotates the starter, and players keep their score', () => {
    const second = after(matchOf('tictactoe', PEOPLE, { wins: 2 }), `${STARTER_WINS} next`);
    expect(namesOf(second)).toEqual(['Bob', 'Ada']);
    const over = after(second, `${DRAWN} next ${STARTER_WINS}`);
    expect([scoreText(over), matchEndText(over)]).toEqual([
      'Ada: 2, Bob: 0, 1 draw',
      'Ada wins the match',
    ]);
    const rematch = after(over, 'next');
    expect(rematch.id).not.toBe(over.id);
    expect(scoreText(rematch)).toBe('Ada: 0, Bob: 0');
    expect(new Set([...over.rounds, ...rematch.rounds].map(({ id }) => id)).size).toBe(4);
  });

  test('ended by draws goes to the most wins, and a win starts the count again', () => {
    const rounds = [...Array(9).fill(DRAWN), STARTER_WINS, ...Array(10).fill(DRAWN)];
    const match = after(matchOf('tictactoe', PEOPLE, { wins: 5 }), rounds.join(' next '));
    expect([match.rounds.length, matchEndText(match)]).toEqual([
      20,
      'Bob wins the match after 10 draws in a row',
    ]);
  });

  test('with three seats, one who resigns loses and the others draw', () => {
    const match = after(matchOf('mnk:size=5,players=3', [...PEOPLE, 'human']), 'a1 resign:2');
    expect(endingText(currentRound(match))).toBe('Bob resigned, and the others draw.');
    expect(namesOf(after(match, 'next'))).toEqual(['Bob', 'Cy', 'Ada']);
  });

  test('can be agreed drawn once nobody can win', () => {
    const match = after(matchOf('tictactoe', PEOPLE), 'b2 a3 a1 c3 b3 b1 a2 c2 draw');
    expect(currentRound(match)).toMatchObject({ result: 'draw', termination: 'agreement' });
  });

  test('is unfinished only while there is play to come back to', () => {
    const [single, series] = [null, 2].map((wins) => matchOf('tictactoe', PEOPLE, { wins }));
    const stages = ['b2', 'b2 restart', 'resign', 'resign next'];
    expect([single, series].map(isUnfinished)).toEqual([false, false]);
    expect(stages.map((words) => isUnfinished(after(single, words)))).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect(stages.map((words) => isUnfinished(after(series, words)))).toEqual([
      true,
      true,
      true,
      true,
    ]);
  });
});
