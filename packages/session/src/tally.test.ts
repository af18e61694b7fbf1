import { expect, test } from 'vitest';
import { DRAWN, matchOf, seated, STARTER_WINS } from '../test/table.js';
import { currentRound, playOnFrom, tallyByLevel } from './index.js';

test('results count against each level that a person met', () => {
  const { session } = seated(matchOf('mnk:players=3', ['human', 'easy', 'random']));
  session.resign();
  const matches = [
    session.state.match,
    matchOf('tictactoe', ['human', 'easy'], { moves: STARTER_WINS }),
    matchOf('tictactoe', ['hard', 'human'], { moves: STARTER_WINS }),
    matchOf('tictactoe', ['hard', 'human'], { moves: DRAWN }),
    matchOf('tictactoe', ['max', 'max'], { moves: DRAWN }),
    matchOf('tictactoe', ['human', 'max'], { moves: 'b2' }),
  ];
  expect(tallyByLevel(matches).map((tally) => Object.values(tally).join(' '))).toEqual([
    'easy 1 0 1',
    'medium 0 0 0',
    'hard 0 1 1',
    'max 0 0 0',
    'random 0 0 1',
  ]);
});

test('playing on from a move is a new game between the same players', () => {
  const old = matchOf('tictactoe', ['human', 'easy'], { moves: STARTER_WINS, wins: 3 });
  const match = playOnFrom(currentRound(old), 2);
  expect(match.id).not.toBe(old.id);
  expect(currentRound(match)).toMatchObject({ result: null, seats: currentRound(old).seats });
  expect(currentRound(match).position.moves).toEqual(['a1', 'a2']);
});
