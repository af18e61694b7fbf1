import { expect, test } from 'vitest';
import { after, hosted, matchOf, PEOPLE, playAll, STARTER_WINS } from '../../test/matches.js';
import { apply, currentRound, offerIn, playOnOffer, takeOffer } from '../index.js';

const BOTS = ['easy', 'easy'];

/** The toolbar: a refused offer stands in brackets, and one that asks first has a question mark. */
const toolbarOf = ({ state }) =>
  state.offers
    .filter(({ hidden }) => !hidden)
    .map(({ label, refusal, question }) => (refusal ? `(${label})` : label + (question ? '?' : '')))
    .join(', ');

test.each([
  [PEOPLE, null, 'b2', 'Undo, (Redo), Restart?, Resign?'],
  [PEOPLE, null, 'b2 undo', '(Undo), Redo, (Restart), Resign?'],
  [PEOPLE, null, 'b2 a3 a1 c3 b3 b1 a2 c2', 'Undo, (Redo), Restart?, Agree draw'],
  [PEOPLE, null, STARTER_WINS, 'Undo, Review, Play again'],
  [PEOPLE, 2, STARTER_WINS, 'Undo, Review, Next round'],
  [PEOPLE, 1, STARTER_WINS, 'Undo, Review, Rematch'],
  [BOTS, 2, 'b2', 'Undo, Resume, Step, Slower, (Faster)'],
  [BOTS, 2, STARTER_WINS, 'Undo, Resume, Step, Slower, (Faster)'],
  [BOTS, 1, STARTER_WINS, 'Undo, Review, Rematch'],
])('%j to %s wins, after %s', async (specs, wins, words, toolbar) => {
  const match = after(matchOf('tictactoe', specs, { wins }), words);
  const { host } = await hosted(match, { paused: true });
  expect(toolbarOf(host)).toBe(toolbar);
});

test('the question names who resigns, and nobody can while that is unclear', async () => {
  const { host } = await hosted(matchOf('mnk:size=5,players=3', [...PEOPLE, 'easy']));
  await playAll(host, 'a1');
  expect(offerIn(host.state.offers, 'resign').question).toMatch(/^Resign for Bob\?/);
  await playAll(host, 'a2');
  expect((await takeOffer(host, 'resign')).error.message).toBe(
    'only the person to move can resign',
  );
});

test('someone who holds no seat in a match between others is offered nothing', async () => {
  let match = after(matchOf('tictactoe', ['human', 'easy']), 'b2 a1');
  match = apply(
    match,
    { type: 'reseat', seat: 1, occupant: { kind: 'remote', spec: 'human' } },
    0,
  ).value;
  const { host, thinker } = await hosted(match);
  expect(host.state).toMatchObject({ watching: true, acceptsMove: false, thinking: false });
  expect(host.state.offers.filter(({ refusal }) => refusal === null)).toEqual([]);
  expect(thinker.requests).toEqual([]);
});

test('playing on asks first only if it leaves something unfinished', () => {
  const questionIn = (wins, words) => {
    const match = after(matchOf('tictactoe', PEOPLE, { wins }), words);
    return playOnOffer(currentRound(match).position.previous, match).question;
  };
  expect(questionIn(2, STARTER_WINS)).toMatch(/^Leave this match/);
  expect(questionIn(null, 'b2')).toMatch(/^Leave this game/);
  expect(questionIn(null, STARTER_WINS)).toBe(null);
});
