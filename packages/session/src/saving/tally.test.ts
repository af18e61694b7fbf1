import { expect, test } from 'vitest';
import {
  after,
  DRAWN,
  environment,
  historyOf,
  matchOf,
  STARTER_WINS,
  talliesOf,
  windowOn,
} from '../../test/matches.js';
import { currentRound, playOnFrom, withSeats } from '../index.js';

async function storeOf(...matches) {
  const { store } = windowOn();
  for (const match of matches) await store.add(match);
  return store;
}

const game = (specs, words, spec = 'tictactoe') => after(matchOf(spec, specs), words);

test('results are counted by game, and within a game by level', async () => {
  const store = await storeOf(
    game(['hard', 'human'], STARTER_WINS),
    game(['hard', 'human'], DRAWN),
    game(['human', 'easy'], STARTER_WINS),
    game(['human', 'hard'], 'resign', 'quarto'),
    game(['max', 'max'], DRAWN),
    game(['human', 'human'], DRAWN),
    game(['human', 'max'], 'b2'),
  );
  expect(await talliesOf(store)).toEqual([
    'Hard 0-0-1 +0-0-0',
    'Easy 1-0-0 +0-0-0',
    'Hard 0-1-1 +0-0-0',
  ]);
  expect((await historyOf(store)).tallies.map(({ game }) => game.split(':')[0])).toEqual([
    'Quarto',
    'Tic-tac-toe',
    'Tic-tac-toe',
  ]);
});

test('a game of three that Max wins is no loss to Easy', async () => {
  const store = await storeOf(
    game(['max', 'human', 'easy'], 'a1 a2 a3 b1 b2 b3 c1', 'mnk:size=5,k=3,players=3'),
  );
  expect(await talliesOf(store)).toEqual(['Easy and Max 0-0-1 +0-0-0']);
});

test('a seat handed to Max before the winning move gives no win against Max, nor does playing on', async () => {
  const swapped = withSeats(game(['human', 'easy'], 'a1 a2 b1 b2'), ['human', 'max']).value;
  const won = after(swapped, 'c1');
  const again = after(playOnFrom(currentRound(won), 4, environment), 'c1');
  expect(await talliesOf(await storeOf(won, again))).toEqual(['Changed players 0-0-0 +2-0-0']);
});

test('games with undo, given moves or the moves of an earlier game are counted apart', async () => {
  const won = game(['human', 'easy'], STARTER_WINS);
  const store = await storeOf(
    won,
    game(['human', 'easy'], `${STARTER_WINS} undo redo`),
    matchOf('tictactoe', ['human', 'easy'], { moves: STARTER_WINS }),
    after(playOnFrom(currentRound(won), 4, environment), 'c1'),
  );
  expect(await talliesOf(store)).toEqual(['Easy 1-0-0 +3-0-0']);
});

test('playing on from a move is a new game between the same players', () => {
  const old = game(['human', 'easy'], STARTER_WINS);
  const match = playOnFrom(currentRound(old), 2, environment);
  expect(match.id).not.toBe(old.id);
  expect(currentRound(match)).toMatchObject({ result: null, seats: currentRound(old).seats });
  expect(currentRound(match).position.moves).toEqual(['a1', 'a2']);
});
